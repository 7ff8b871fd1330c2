pegs_tests(words
    SOURCES
        house_rules_test.cpp
        odds_test.cpp
        translate_test.cpp
    USES pegs_words
)
