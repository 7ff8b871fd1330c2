target_sources(pegs_scenes PRIVATE
    games_page.cpp
    scene.cpp
)
