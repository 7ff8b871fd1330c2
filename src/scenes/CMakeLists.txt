pegs_room(scenes
    SOURCES
        app.cpp
        menu_scene.cpp
        trace.cpp
    USES pegs_ui pegs_sound pegs_art pegs_storage
    PRIVATE pegs_print nlohmann_json::nlohmann_json
)
add_subdirectory(app)
add_subdirectory(common)
add_subdirectory(dialogs)
add_subdirectory(elimination)
add_subdirectory(replay)
add_subdirectory(review)
add_subdirectory(settings)
add_subdirectory(setup)
add_subdirectory(snakes)
add_subdirectory(history)
add_subdirectory(workshop)
