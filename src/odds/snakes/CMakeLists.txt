target_sources(pegs_odds PRIVATE
    analysis.cpp
    duel.cpp
    generator.cpp
    generator_search.cpp
    generator_sketch.cpp
    lone_token.cpp
    move_table.cpp
    race.cpp
    removal.cpp
    report.cpp
    sample.cpp
    settle.cpp
    simulator.cpp
    snakes_odds.cpp
    sweeps.cpp
)
