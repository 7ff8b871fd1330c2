#pragma once

#include "cli/command_line.hpp"
#include "cli/table.hpp"

namespace pegs::cli {

/// Plays the table's game at the terminal, until it ends or the players leave.
Command play_command(Table& table);

} // namespace pegs::cli
