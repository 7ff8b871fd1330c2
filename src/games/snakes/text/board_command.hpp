#pragma once

#include "cli/command_line.hpp"
#include "console/game_flags.hpp"

namespace pegs::snakes {

/// `board show` and `board check`, with `generate` and `print` beside them.
Command board_command(GameFlags& given);

} // namespace pegs::snakes
