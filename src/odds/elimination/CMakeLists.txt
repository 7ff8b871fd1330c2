target_sources(pegs_odds PRIVATE
    analysis.cpp
    elimination_odds.cpp
    simulator.cpp
    win_chances.cpp
)
