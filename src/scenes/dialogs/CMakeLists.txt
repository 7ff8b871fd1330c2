target_sources(pegs_scenes PRIVATE
    confirm.cpp
    dialog.cpp
    dice_pad.cpp
    help.cpp
    message.cpp
    seed.cpp
)
