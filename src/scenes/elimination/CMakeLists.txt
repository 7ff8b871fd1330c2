target_sources(pegs_scenes PRIVATE
    labels.cpp
    layout.cpp
    odds_view.cpp
    outcome_card.cpp
    pegboard_view.cpp
    scene.cpp
    scene_odds.cpp
    scoresheet.cpp
    sum_card.cpp
)
