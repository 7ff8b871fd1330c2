pegs_tests(match
    SOURCES bot_test.cpp match_test.cpp random_play_test.cpp review_test.cpp
    USES pegs_match
)
