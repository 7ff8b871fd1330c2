pegs_tests(scenes
    SOURCES
        dice_pad_test.cpp
        dice_tally_test.cpp
        elimination_odds_test.cpp
        elimination_rules_test.cpp
        elimination_test.cpp
        forecast_test.cpp
        menu_test.cpp
        player.cpp
        review_test.cpp
        seed_test.cpp
        setup_test.cpp
        snakes_odds_test.cpp
        snakes_rules_test.cpp
        snakes_test.cpp
    USES pegs_scenes nlohmann_json::nlohmann_json
)
