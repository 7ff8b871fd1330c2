target_sources(pegs_scenes PRIVATE
    labels.cpp
    layout.cpp
    outcome_card.cpp
    pegboard_view.cpp
    scene.cpp
    scoresheet.cpp
    sum_card.cpp
)
