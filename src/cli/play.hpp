#pragma once

#include "cli/table.hpp"

namespace pegs::cli {

/// Plays the table's game at the terminal, until it ends or the players leave.
void play(Table& table, bool by_computer);

} // namespace pegs::cli
