target_sources(pegs_scenes PRIVATE
    layout.cpp
    pegboard_view.cpp
    scene.cpp
    sum_card.cpp
)
