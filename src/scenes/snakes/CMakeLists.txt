target_sources(pegs_scenes PRIVATE
    board_moves.cpp
    board_view.cpp
    coach_view.cpp
    counting.cpp
    layout.cpp
    offers.cpp
    player_rows.cpp
    scene.cpp
    scene_odds.cpp
    scene_view.cpp
    story_view.cpp
    timeline.cpp
)
