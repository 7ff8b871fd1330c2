pegs_room(scenes
    SOURCES
        app.cpp
        confirm_dialog.cpp
        help_dialog.cpp
        menu_scene.cpp
        trace.cpp
    USES pegs_ui pegs_art pegs_storage
    PRIVATE nlohmann_json::nlohmann_json
)
add_subdirectory(common)
add_subdirectory(elimination)
add_subdirectory(snakes)
