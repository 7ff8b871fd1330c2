target_sources(odds_tests PRIVATE
    elimination_odds_test.cpp
    win_chances_test.cpp
)
