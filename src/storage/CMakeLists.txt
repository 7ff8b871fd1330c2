pegs_room(storage
    SOURCES
        data_folder.cpp
        fields.cpp
        files.cpp
        folder_lock.cpp
        json.cpp
        settings_file.cpp
        setup_json.cpp
        text.cpp
    USES pegs_words
    PRIVATE nlohmann_json::nlohmann_json
)
add_subdirectory(board)
add_subdirectory(history)
add_subdirectory(save)
