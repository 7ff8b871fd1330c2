target_sources(pegs_scenes PRIVATE
    artwork.cpp
    celebration.cpp
    dice_pad.cpp
    dice_tray.cpp
    game_scene.cpp
)
