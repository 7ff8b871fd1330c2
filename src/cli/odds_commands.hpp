#pragma once

#include "cli/command_line.hpp"
#include "cli/table.hpp"

namespace pegs::cli {

/// `analyse snakes` and `analyse elimination`.
Command analyse_command(Table& table);

/// `simulate snakes` and `simulate elimination`.
Command simulate_command(Table& table);

} // namespace pegs::cli
