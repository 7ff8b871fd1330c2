#pragma once

#include "draw/drawing.hpp"
#include "games/snakes/art/curve.hpp"

namespace pegs::snakes::art {

// All are centred on the origin, and meant to lie on felt.

/// A small board with a snake, two ladders and two tokens, 440 by 200.
Drawing snakes_illustration();
/// A token about to climb a ladder, 220 by 130.
Drawing ladder_lesson();
/// A token about to slide down a snake, 220 by 130.
Drawing snake_lesson();

} // namespace pegs::snakes::art
