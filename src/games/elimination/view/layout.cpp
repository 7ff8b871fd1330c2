#include "games/elimination/view/layout.hpp"

#include "ui/theme.hpp"

#include <cmath>

namespace pegs::elimination {

std::optional<int> hole_at(const HoleRow& row, Point point) {
    const double cell = std::floor((point.x - row.left) / row.pitch);
    if (cell < 0 || cell >= row.count) {
        return std::nullopt;
    }
    const int hole = static_cast<int>(cell) + 1;
    const Point off = point - row.centre(hole);
    if (off.x * off.x + off.y * off.y > row.radius * row.radius) {
        return std::nullopt;
    }
    return hole;
}

SumPlaces lay_out_sum_card(Rect card) {
    const bool wide = card.w >= 600;
    Rect room = card.inset(24, 16);
    SumPlaces places;
    places.title = room.cut_top(48);
    places.picture = room.cut_top(wide ? 146 : 118, wide ? 14 : 6);
    places.sum = places.picture;
    places.tally = places.sum.cut_bottom(wide ? 38 : 30);
    places.divider = room.cut_top(1);
    places.advice = room.cut_bottom(theme::finger);
    if (wide) {
        places.footer = places.advice;
        places.advice = places.footer.cut_right(224, 14);
    } else {
        places.footer = room;
    }
    places.coach = card.inset(12);
    places.coach.h = places.advice.y - 8 - places.coach.y;
    return places;
}

EliminationLayout lay_out_elimination(Size page, int holes, TableExtras extras) {
    const double gap = page.w < 1200 ? 18 : 24;
    Rect room = Rect{0, 0, page.w, page.h}.centred(std::min(page.w - 2 * gap - 12, 1300.0), 680).moved(0, -3);
    EliminationLayout layout;
    layout.heading = room.cut_top(theme::finger, 20);
    layout.pegboard = room.cut_top(256, 44);

    const double pitch = std::min(136.0, (layout.pegboard.w - 60) / holes);
    layout.holes = {.left = layout.pegboard.centre().x - pitch * holes / 2,
                    .pitch = pitch,
                    .y = layout.pegboard.y + 147,
                    .radius = std::min(41.0, pitch * 0.41),
                    .count = holes};

    Rect edge{layout.pegboard.x + 26, layout.pegboard.y + 203, layout.pegboard.w - 60, 50};
    const double beside_legend = std::min(340.0, edge.w / 2 - 170);
    layout.nameplate = edge.cut_left(beside_legend).moved(0, 4);
    Rect right_edge = edge.cut_right(beside_legend);
    layout.legend = edge.inset(8, 1).cut_top(28);
    layout.lone_gauge = right_edge.moved(0, 4);
    layout.round = right_edge.cut_top(30);

    const double width = room.w;
    if (extras.side_card) {
        layout.side_card = room.cut_right(width * 0.31, gap);
    }
    layout.dice_card = room.cut_left(extras.side_card ? 250 : std::clamp(width * 0.3, 280.0, 380.0), gap);
    layout.sum_card = room;
    if (extras.second_button) {
        layout.tray = layout.dice_card.inset(14, 12);
        layout.below_roll = layout.tray.cut_bottom(54, 7);
        layout.roll = layout.tray.cut_bottom(54, 16);
    } else {
        layout.tray = layout.dice_card.inset(extras.side_card ? 14 : 20, 20);
        layout.roll = layout.tray.cut_bottom(64, 20);
    }
    return layout;
}

} // namespace pegs::elimination
