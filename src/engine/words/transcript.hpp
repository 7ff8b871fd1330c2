#pragma once

#include "rules/elimination/game.hpp"
#include "rules/snakes/game.hpp"

#include <string>

/// A game as lines of text. Scripts read these, so they are never translated.
namespace pegs::words::transcript {

/// The title and the board.
std::string opening(const snakes::Game& game);
std::string opening(const elimination::Game& game);

/// What a move did, given the game as the move left it.
std::string entry(const snakes::Event& event, const snakes::Game& game);
std::string entry(const elimination::Event& event, const elimination::Game& game);

} // namespace pegs::words::transcript
