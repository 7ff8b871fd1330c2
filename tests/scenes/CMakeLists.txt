add_library(pegs_test_player STATIC player.cpp tour.cpp)
target_link_libraries(pegs_test_player PUBLIC pegs_test_support pegs_scenes nlohmann_json::nlohmann_json)

pegs_tests(scenes LONG
    SOURCES
        access.cpp
        access_test.cpp
        continue_test.cpp
        contrast_test.cpp
        dice_pad_test.cpp
        dice_page_test.cpp
        dice_tally_test.cpp
        elimination_odds_test.cpp
        elimination_rules_test.cpp
        elimination_test.cpp
        forecast_test.cpp
        generator_dialog_test.cpp
        insight_test.cpp
        menu_test.cpp
        replay_test.cpp
        review_test.cpp
        seed_test.cpp
        settings_test.cpp
        setup_test.cpp
        shelf_test.cpp
        snakes_odds_test.cpp
        snakes_rules_test.cpp
        snakes_test.cpp
        sound_test.cpp
        statistics_page_test.cpp
        workshop_test.cpp
    USES pegs_test_player
)
