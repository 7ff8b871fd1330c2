pegs_room(words
    SOURCES
        translate.cpp
    USES pegs_match fmt::fmt
)
