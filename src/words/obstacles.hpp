#pragma once

#include "rules/snakes/obstacle.hpp"

namespace pegs::words {

/// Why the rules cannot be played, naming the squares.
std::string why_unplayable(const snakes::Obstacle& obstacle, const snakes::Rules& rules);
/// What to change, in the words of the setup screen or as flags. With no changes, it is about the board.
std::string cure_on_screen(const std::vector<snakes::RuleChange>& cure);
std::string cure_by_flags(const std::vector<snakes::RuleChange>& cure);

} // namespace pegs::words
