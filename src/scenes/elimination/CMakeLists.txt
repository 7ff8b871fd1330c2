target_sources(pegs_scenes PRIVATE
    coach_view.cpp
    labels.cpp
    layout.cpp
    outcome_card.cpp
    pegboard_view.cpp
    scene.cpp
    scene_odds.cpp
    scene_view.cpp
    scoresheet.cpp
    sum_card.cpp
)
