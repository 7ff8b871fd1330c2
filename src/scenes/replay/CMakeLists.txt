target_sources(pegs_scenes PRIVATE
    open_replay.cpp
    scene.cpp
)
