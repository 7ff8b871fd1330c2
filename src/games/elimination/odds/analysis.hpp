#pragma once

#include "engine/distribution.hpp"
#include "engine/solver.hpp"
#include "games/elimination/odds/elimination_odds.hpp"

#include <map>

namespace pegs::elimination::odds {

/// Pegs for a roll, and what the board then promises.
struct RatedPegs {
    Holes pegs;
    Outlook outlook;
};

/// The best that a total can be used for. There are no pegs if it cannot be made.
struct BestForTotal {
    int total = 0;
    RatedPegs way;
};

/// The odds of one pegboard. Each win chance is when playing to win, and each score when playing for score.
struct EliminationAnalysis {
    Pegboard board;
    Outlook outlook;
    Distribution scores;                 ///< When playing to win.
    std::vector<RatedPegs> moves;        ///< After a roll. The best to win comes first.
    std::vector<BestForTotal> next_roll; ///< Before a roll.
    std::vector<RatedDice> dice;         ///< Before a roll, when playing to win.
    std::optional<Chances> match;        ///< For several players or rounds, from the start.
};

Distribution score_distribution(const EliminationOdds& odds, const Pegboard& board);

/// A throw for each total that can be rolled at this board, lowest first.
std::vector<Roll> a_roll_for_each_total(const Pegboard& board);

Job<EliminationAnalysis> analyse(Pegboard board, int players);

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
