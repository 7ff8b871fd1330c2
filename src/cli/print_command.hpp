#pragma once

#include "cli/command_line.hpp"
#include "cli/table.hpp"

namespace pegs::cli {

/// `board print`. `board` is the argument that names the board.
Command print_command(Table& table, const Flag& board);

} // namespace pegs::cli
