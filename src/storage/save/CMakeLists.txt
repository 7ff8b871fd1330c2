target_sources(pegs_storage PRIVATE
    kept_games.cpp
    save_file.cpp
    saver.cpp
    slot.cpp
)
