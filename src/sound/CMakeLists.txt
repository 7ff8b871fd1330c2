pegs_room(sound SOURCES cue.cpp synthesiser.cpp track.cpp)
