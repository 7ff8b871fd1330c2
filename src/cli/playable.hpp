#pragma once

#include "cli/table.hpp"
#include "odds/watch.hpp"

namespace pegs::cli {

/// Throws a message with the squares at fault and a cure, if Snakes and Ladders has an obstacle.
void require_no_obstacle(const Table& table);

/// The same, and it throws with the expected length if that is past the limit. It runs a solver.
void require_playable(const Table& table, const odds::Watch& watch = {});

/// Why a board with these expected turns is too long to play, if it is.
std::optional<std::string> why_too_long(double expected_turns);

} // namespace pegs::cli
