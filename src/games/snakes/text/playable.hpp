#pragma once

#include "base/watch.hpp"
#include "console/game_flags.hpp"

namespace pegs::snakes {

/// Throws a message with the squares at fault and a cure, if Snakes and Ladders has an obstacle.
void require_no_obstacle(const GameFlags& given);

/// The same, and it throws with the expected length if that is past the limit. It runs a solver.
void require_playable(const GameFlags& given, const Watch& watch = {});

/// Why a board with these expected turns is too long to play, if it is.
std::optional<std::string> why_too_long(double expected_turns);

} // namespace pegs::snakes
