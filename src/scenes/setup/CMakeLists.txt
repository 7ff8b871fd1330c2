target_sources(pegs_scenes PRIVATE
    aids_tab.cpp
    board_tab.cpp
    forecast.cpp
    players_tab.cpp
    preview.cpp
    rules_tab.cpp
    scene.cpp
    token_dialog.cpp
)
