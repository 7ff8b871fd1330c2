pegs_room(words
    SOURCES
        transcript.cpp
        dates.cpp
        elimination.cpp
        house_rules.cpp
        length.cpp
        odds.cpp
        review.cpp
        snakes.cpp
        table.cpp
        translate.cpp
    USES pegs_match fmt::fmt
)
