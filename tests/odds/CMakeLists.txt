pegs_tests(odds
    SOURCES
        fairness_test.cpp
        simulation_test.cpp
    USES pegs_odds
)
add_subdirectory(elimination)
add_subdirectory(snakes)
