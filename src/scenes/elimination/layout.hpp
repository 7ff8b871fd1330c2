#pragma once

#include "ui/geometry.hpp"

#include <optional>

namespace pegs::scenes {

/// Equal cells side by side, with a round hole in the middle of each.
struct HoleRow {
    double left = 0;
    double pitch = 0;
    double y = 0;
    double radius = 0;
    int count = 0;

    ui::Point centre(int hole) const { return {left + (hole - 0.5) * pitch, y}; }
    ui::Rect box(int hole) const { return ui::Rect::around(centre(hole), 2 * radius, 2 * radius); }
};

/// The hole under a point: its cell from x alone, and then the test of that one circle.
std::optional<int> hole_at(const HoleRow& row, ui::Point point);

/// Where everything on the Elimination table lies.
struct EliminationLayout {
    ui::Rect heading;
    ui::Rect pegboard;
    HoleRow holes;
    ui::Rect legend;
    ui::Rect nameplate;
    ui::Rect round;
    ui::Rect lone_gauge;
    ui::Rect dice_card;
    ui::Rect tray;
    ui::Rect roll;
    ui::Rect below_roll; ///< Only if a second button was asked for.
    ui::Rect sum_card;
    ui::Rect side_card; ///< Only if one was asked for.
};

/// The strips of the sum card, from the top.
struct SumPlaces {
    ui::Rect title;
    ui::Rect picture; ///< The sum and the tally together.
    ui::Rect sum;
    ui::Rect tally;
    ui::Rect footer;
    ui::Rect advice; ///< For Hint and Coach.
    ui::Rect coach;  ///< All that lies above those buttons.
    ui::Rect divider;
};

SumPlaces lay_out_sum_card(ui::Rect card);

/// The parts that a table does not always have.
struct TableExtras {
    bool side_card = false;
    bool second_button = false;
};

EliminationLayout lay_out_elimination(ui::Size page, int holes, TableExtras extras = {});

} // namespace pegs::scenes
