#pragma once

#include "games/elimination/odds/elimination_odds.hpp"

namespace pegs::elimination::odds {

/// What an easy or a clever computer may do at a board that is not finished. Each is as likely as the next.
std::vector<Decision> habits_of(Brain brain, const Pegboard& board);

/// How a board may end in such hands, from any phase. A person is taken to play their best.
Job<Totals> endings_of(const EliminationOdds& odds, Pegboard board, Brain brain);

} // namespace pegs::elimination::odds
