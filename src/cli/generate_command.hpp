#pragma once

#include "cli/command_line.hpp"
#include "cli/table.hpp"

namespace pegs::cli {

/// `board generate`.
Command generate_command(Table& table);

} // namespace pegs::cli
