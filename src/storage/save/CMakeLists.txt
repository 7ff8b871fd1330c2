target_sources(pegs_storage PRIVATE
    save_file.cpp
    saver.cpp
    slot.cpp
)
