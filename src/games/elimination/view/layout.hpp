#pragma once

#include "base/geometry.hpp"

#include <optional>

namespace pegs::elimination {

/// Equal cells side by side, with a round hole in the middle of each.
struct HoleRow {
    double left = 0;
    double pitch = 0;
    double y = 0;
    double radius = 0;
    int count = 0;

    Point centre(int hole) const { return {left + (hole - 0.5) * pitch, y}; }
    Rect box(int hole) const { return Rect::around(centre(hole), 2 * radius, 2 * radius); }
};

/// The hole under a point: its cell from x alone, and then the test of that one circle.
std::optional<int> hole_at(const HoleRow& row, Point point);

/// Where everything on the Elimination table lies.
struct EliminationLayout {
    Rect heading;
    Rect pegboard;
    HoleRow holes;
    Rect legend;
    Rect nameplate;
    Rect round;
    Rect lone_gauge;
    Rect dice_card;
    Rect tray;
    Rect roll;
    Rect below_roll; ///< Only if a second button was asked for.
    Rect sum_card;
    Rect side_card; ///< Only if one was asked for.
};

/// The strips of the sum card, from the top.
struct SumPlaces {
    Rect title;
    Rect picture; ///< The sum and the tally together.
    Rect sum;
    Rect tally;
    Rect footer;
    Rect advice; ///< For Hint and Coach.
    Rect coach;  ///< All that lies above those buttons.
    Rect divider;
};

SumPlaces lay_out_sum_card(Rect card);

/// The parts that a table does not always have.
struct TableExtras {
    bool side_card = false;
    bool second_button = false;
};

EliminationLayout lay_out_elimination(Size page, int holes, TableExtras extras = {});

} // namespace pegs::elimination
