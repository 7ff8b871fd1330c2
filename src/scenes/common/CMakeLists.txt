target_sources(pegs_scenes PRIVATE
    advice.cpp
    artwork.cpp
    celebration.cpp
    dice_pad.cpp
    dice_tray.cpp
    game_scene.cpp
    gauges.cpp
    soundtrack.cpp
)
