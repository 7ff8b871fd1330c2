target_sources(odds_tests PRIVATE
    analysis_test.cpp
    elimination_odds_test.cpp
    win_chances_test.cpp
)
