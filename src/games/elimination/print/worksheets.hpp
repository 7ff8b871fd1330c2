#pragma once

#include "draw/form.hpp"
#include "engine/any_game.hpp"

namespace pegs::elimination {

/// Every way to make a roll from some open holes.
draw::Exercise sums_exercise(const AnyRules& given);
/// The table of two dice, and a tally of real rolls.
draw::Exercise dice_exercise(const AnyRules& rules);
draw::Exercise puzzles_exercise(const AnyRules& rules);

} // namespace pegs::elimination
