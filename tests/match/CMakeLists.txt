pegs_tests(match
    SOURCES match_test.cpp
    USES pegs_match
)
