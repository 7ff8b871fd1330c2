#pragma once

#include "cli/command_line.hpp"
#include "match/record.hpp"

namespace pegs::cli {

/// The transcript of a game, as far as it has gone.
void print_game(const Record& record);

Command replay_command();

} // namespace pegs::cli
