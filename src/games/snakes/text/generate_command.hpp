#pragma once

#include "cli/command_line.hpp"
#include "console/game_flags.hpp"

namespace pegs::snakes {

/// `board generate`.
Command generate_command(GameFlags& given);

} // namespace pegs::snakes
