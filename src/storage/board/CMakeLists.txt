target_sources(pegs_storage PRIVATE
    board_file.cpp
    draft.cpp
    from_json.cpp
    from_text.cpp
    line.cpp
    loose_jumps.cpp
    printed.cpp
    shelf.cpp
    sketch_book.cpp
    table.cpp
    tokens.cpp
)
