target_sources(pegs_scenes PRIVATE
    insight.cpp
    insight_overlay.cpp
    insight_panel.cpp
    scene.cpp
)
