#pragma once

#include "draw/drawing.hpp"

namespace pegs::draw {

constexpr int token_count = 8;

/// A player's piece, about 30 wide and 48 high, with its foot at the origin. In order they are the heart,
/// star, circle, square, triangle, moon, flower and diamond. A white rim sets a piece off from a busy board.
/// Throws std::out_of_range unless 0 <= token < token_count.
Drawing token(int token, bool rim);

Colour token_colour(int token);

} // namespace pegs::draw
