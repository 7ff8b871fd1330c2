#pragma once

#include "match/match.hpp"
#include "rules/elimination/game.hpp"
#include "rules/snakes/game.hpp"

namespace pegs::cli {

/// Asks on standard error, and reads standard input, until a line holds only legal moves.
/// No moves means that the player has left. The game must not be over.
std::vector<Move> ask_for_moves(const Match<snakes::Game>& match);
std::vector<Move> ask_for_moves(const Match<elimination::Game>& match);

} // namespace pegs::cli
