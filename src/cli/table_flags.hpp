#pragma once

#include "cli/command_line.hpp"
#include "cli/table.hpp"

namespace pegs::cli {

/// The game's name, which must be read before `table_flags`.
Flag game_argument(Table& table, std::string help, bool required);

/// All the flags that the two programs share.
std::vector<Flag> table_flags(Table& table, int most_players);

} // namespace pegs::cli
