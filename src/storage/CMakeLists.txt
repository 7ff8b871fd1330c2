pegs_room(storage
    SOURCES
        data_folder.cpp
        files.cpp
        json.cpp
        setup_json.cpp
        text.cpp
    USES pegs_words
    PRIVATE nlohmann_json::nlohmann_json
)
add_subdirectory(board)
