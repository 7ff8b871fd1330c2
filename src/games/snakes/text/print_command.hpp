#pragma once

#include "cli/command_line.hpp"
#include "console/game_flags.hpp"

namespace pegs::snakes {

/// `board print`. `board` is the argument that names the board.
Command print_command(GameFlags& given, const Flag& board);

} // namespace pegs::snakes
