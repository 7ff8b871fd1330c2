#pragma once

#include "console/keyboard.hpp"
#include "engine/match.hpp"
#include "rules/elimination/game.hpp"
#include "rules/snakes/game.hpp"

namespace pegs {

/// Asks until a line holds only legal moves.
/// No moves means that the player has left. The game must not be over.
std::vector<Move> ask_for_moves(Keyboard& keyboard, const Match<snakes::Game>& match);
std::vector<Move> ask_for_moves(Keyboard& keyboard, const Match<elimination::Game>& match);

} // namespace pegs
