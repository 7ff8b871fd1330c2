pegs_tests(odds
    SOURCES
        simulation_test.cpp
    USES pegs_odds
)
add_subdirectory(elimination)
add_subdirectory(snakes)
