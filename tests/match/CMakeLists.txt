pegs_tests(match
    SOURCES match_test.cpp random_play_test.cpp
    USES pegs_match
)
