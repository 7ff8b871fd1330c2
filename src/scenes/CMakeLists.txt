pegs_room(scenes
    SOURCES
        app.cpp
        common/artwork.cpp
        common/celebration.cpp
        common/dice_tray.cpp
        common/game_scene.cpp
        confirm_dialog.cpp
        elimination/layout.cpp
        elimination/pegboard_view.cpp
        elimination/scene.cpp
        elimination/sum_card.cpp
        help_dialog.cpp
        menu_scene.cpp
        snakes/board_view.cpp
        snakes/layout.cpp
        snakes/player_rows.cpp
        snakes/scene.cpp
        snakes/timeline.cpp
        trace.cpp
    USES pegs_ui pegs_art pegs_words
    PRIVATE nlohmann_json::nlohmann_json
)
