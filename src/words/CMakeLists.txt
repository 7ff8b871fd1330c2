pegs_room(words
    SOURCES
        transcript.cpp
        translate.cpp
    USES pegs_match fmt::fmt
)
