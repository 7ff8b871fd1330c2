#pragma once

#include "cli/command_line.hpp"
#include "console/game_flags.hpp"

namespace pegs {

/// The game's name, which must be read before `table_flags`.
Flag game_argument(GameFlags& given, std::string help, bool required);

/// All the flags that the two programs share.
std::vector<Flag> shared_flags(GameFlags& given, int most_players);

} // namespace pegs
