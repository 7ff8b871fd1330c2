target_sources(pegs_odds PRIVATE
    elimination_odds.cpp
    simulator.cpp
    win_chances.cpp
)
