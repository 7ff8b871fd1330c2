pegs_tests(rules
    SOURCES
        dice_test.cpp
        elimination_house_rules_test.cpp
        elimination_test.cpp
        snakes_editor_test.cpp
        snakes_house_rules_test.cpp
        snakes_test.cpp
    USES pegs_rules
)
