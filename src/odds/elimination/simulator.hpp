#pragma once

#include "odds/elimination/elimination_odds.hpp"
#include "odds/simulation.hpp"

#include <map>

namespace pegs::odds {

/// How simulated boards of Elimination ended.
struct EliminationTally {
    std::int64_t games = 0;
    std::map<elimination::Score, std::int64_t> games_by_score;

    double win_share() const;
    double mean_score() const;
};

/// Each game is one board, with these holes open.
EliminationTally simulate(const EliminationOdds& odds, elimination::Holes open, const Simulation& simulation,
                          const Watch& watch = {});

} // namespace pegs::odds
