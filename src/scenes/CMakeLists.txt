pegs_room(scenes
    SOURCES
        app.cpp
        confirm_dialog.cpp
        help_dialog.cpp
        menu_scene.cpp
        message_dialog.cpp
        seed_dialog.cpp
        trace.cpp
    USES pegs_ui pegs_sound pegs_art pegs_storage
    PRIVATE pegs_print nlohmann_json::nlohmann_json
)
add_subdirectory(common)
add_subdirectory(elimination)
add_subdirectory(replay)
add_subdirectory(review)
add_subdirectory(settings)
add_subdirectory(setup)
add_subdirectory(snakes)
add_subdirectory(history)
add_subdirectory(workshop)
