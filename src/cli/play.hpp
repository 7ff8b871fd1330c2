#pragma once

#include "cli/command_line.hpp"
#include "console/game_flags.hpp"

namespace pegs {

/// Plays the table's game at the terminal, until it ends or the players leave.
Command play_command(GameFlags& given);

} // namespace pegs
