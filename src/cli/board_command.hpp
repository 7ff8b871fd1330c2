#pragma once

#include "cli/command_line.hpp"
#include "cli/table.hpp"

namespace pegs::cli {

/// `board show` and `board check`, with `generate` and `print` beside them.
Command board_command(Table& table);

} // namespace pegs::cli
