#pragma once

#include "ui/geometry.hpp"

namespace pegs::scenes {

/// Where everything on the Snakes and Ladders table lies.
struct SnakesLayout {
    ui::Rect board;
    ui::Rect heading;
    ui::Rect card;
    ui::Rect round;
    ui::Rect players;
    ui::Rect tray;
    ui::Rect story;
    ui::Rect roll;
};

/// `board` is the board's size at any scale. The card goes beside it or below, whichever leaves it larger.
/// A `wide_heading` always lies across the top.
SnakesLayout lay_out_snakes(ui::Size page, ui::Size board, int players, bool wide_heading = false);

} // namespace pegs::scenes
