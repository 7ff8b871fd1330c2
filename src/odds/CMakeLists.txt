pegs_room(odds
    SOURCES
        fairness.cpp
        simulation.cpp
    USES pegs_rules Threads::Threads
)
add_subdirectory(elimination)
add_subdirectory(snakes)
