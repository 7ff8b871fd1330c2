target_sources(pegs_scenes PRIVATE
    advice.cpp
    artwork.cpp
    board_offers.cpp
    celebration.cpp
    dice_tray.cpp
    game_scene.cpp
    gauges.cpp
    hitch.cpp
    paging.cpp
    screen_parts.cpp
    soundtrack.cpp
)
