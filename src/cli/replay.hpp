#pragma once

#include "cli/command_line.hpp"
#include "engine/record.hpp"

namespace pegs {

/// The transcript of a game, as far as it has gone.
void print_game(const Record& record);

Command replay_command();

} // namespace pegs
