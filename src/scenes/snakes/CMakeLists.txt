target_sources(pegs_scenes PRIVATE
    board_view.cpp
    layout.cpp
    player_rows.cpp
    scene.cpp
    timeline.cpp
)
