#pragma once

#include "cli/command_line.hpp"
#include "cli/table.hpp"

namespace pegs::cli {

/// `board show` and `board check`.
Command board_command(Table& table);

} // namespace pegs::cli
