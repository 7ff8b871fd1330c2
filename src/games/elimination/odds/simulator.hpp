#pragma once

#include "engine/simulation.hpp"
#include "games/elimination/odds/elimination_odds.hpp"

#include <map>

namespace pegs::elimination::odds {

/// How simulated boards of Elimination ended.
struct EliminationTally {
    std::int64_t games = 0;
    std::map<Score, std::int64_t> games_by_score;

    double win_share() const;
    double mean_score() const;
};

/// Each game is one board, with these holes open.
Job<EliminationTally> simulate(const EliminationOdds& odds, Holes open, Simulation simulation);

} // namespace pegs::elimination::odds
