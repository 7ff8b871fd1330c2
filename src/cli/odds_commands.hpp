#pragma once

#include "cli/command_line.hpp"
#include "console/game_flags.hpp"

namespace pegs {

/// `analyse snakes` and `analyse elimination`.
Command analyse_command(GameFlags& given);

/// `simulate snakes` and `simulate elimination`.
Command simulate_command(GameFlags& given);

} // namespace pegs
