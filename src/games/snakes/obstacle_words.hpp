#pragma once

#include "rules/snakes/obstacle.hpp"

namespace pegs::snakes {

/// Why the rules cannot be played, naming the squares.
std::string why_unplayable(const Obstacle& obstacle, const Rules& rules);
/// What to change, in the words of the setup screen or as flags. With no changes, it is about the board.
std::string cure_on_screen(const std::vector<RuleChange>& cure);
std::string cure_by_flags(const std::vector<RuleChange>& cure);

} // namespace pegs::snakes
