pegs_room(words
    SOURCES
        transcript.cpp
        catalogue.cpp
        dates.cpp
        elimination.cpp
        house_rules.cpp
        languages.cpp
        length.cpp
        mo_file.cpp
        odds.cpp
        plural_rule.cpp
        review.cpp
        snakes.cpp
        table.cpp
        translate.cpp
    USES pegs_match fmt::fmt
)
