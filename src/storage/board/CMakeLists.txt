target_sources(pegs_storage PRIVATE
    board_file.cpp
    draft.cpp
    from_json.cpp
    tokens.cpp
)
