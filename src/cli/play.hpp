#pragma once

#include "cli/table_flags.hpp"

namespace pegs::cli {

/// Plays the table's game at the terminal, until it ends or the players leave.
void play(const Table& table, bool by_computer);

} // namespace pegs::cli
