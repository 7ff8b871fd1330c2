#pragma once

#include "games/elimination/info/info.hpp"

namespace pegs::elimination {

/// What best play would have scored with the same dice, in a finished game of one player. Nothing if the
/// dice were the player's own, and it would have needed a roll that nobody threw.
std::optional<Score> par_of(const Match& match);

/// Why the best move is that, in one line. It is set against the way that was `played`, if that was worse, or
/// else against the next best. The board must await pegs, or a choice of dice.
std::string reason_for_best(const Pegboard& board, const odds::EliminationOdds& solver, Holes played = {});

} // namespace pegs::elimination
