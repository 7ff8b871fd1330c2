pegs_room(odds
    SOURCES
        simulation.cpp
    USES pegs_rules Threads::Threads
)
add_subdirectory(elimination)
add_subdirectory(snakes)
