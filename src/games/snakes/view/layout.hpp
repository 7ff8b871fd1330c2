#pragma once

#include "base/geometry.hpp"

namespace pegs::snakes {

/// Where everything on the Snakes and Ladders table lies.
struct SnakesLayout {
    Rect board;
    Rect heading;
    Rect card;
    Rect round;
    Rect players;
    Rect tray;
    Rect story;
    Rect roll;
};

/// `board` is the board's size at any scale. The card goes beside it or below, whichever leaves it larger.
/// A `wide_heading` always lies across the top.
SnakesLayout lay_out_snakes(Size page, Size board, int players, bool wide_heading = false);

} // namespace pegs::snakes
