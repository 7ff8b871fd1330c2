#pragma once

#include "cli/command_line.hpp"
#include "console/game_flags.hpp"

namespace pegs {

/// It sets every rule at once, so it must be read before the flags below.
Flag preset_flag(GameFlags& given);

/// A flag for each of a game's house rules. They refuse to be used once the other game is named.
std::vector<Flag> snakes_flags(GameFlags& given);
std::vector<Flag> elimination_flags(GameFlags& given);

/// Puts flags under a game's heading, and has them refuse to be used once the other game is named.
std::vector<Flag> only_for(GameKind game, const GameFlags& given, std::vector<Flag> flags);

/// Throws `BadValue` if there is none. Whether there is such a board is found out later.
std::string read_board_name(std::string_view text);

} // namespace pegs
