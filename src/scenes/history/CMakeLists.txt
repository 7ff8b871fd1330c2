target_sources(pegs_scenes PRIVATE
    dice_chart.cpp
    dice_page.cpp
    dice_tally.cpp
    games_page.cpp
    scene.cpp
    statistics_page.cpp
)
