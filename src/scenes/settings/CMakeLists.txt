target_sources(pegs_scenes PRIVATE
    scene.cpp
)
