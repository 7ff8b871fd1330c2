pegs_tests(rules
    SOURCES
        dice_test.cpp
        elimination/game_test.cpp
        elimination/house_rules_test.cpp
        snakes/editor_test.cpp
        snakes/game_test.cpp
        snakes/house_rules_test.cpp
    USES pegs_rules
)
