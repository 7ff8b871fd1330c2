#include "games/snakes/view/parts.hpp"

#include "ui/theme.hpp"

namespace pegs::snakes {
BoardAndCard lay_out_board(const ui::Page& page, const ui::Block& heading, Size board, Size least_card) {
    constexpr double widest_card = 560;
    const double shape = board.w / board.h;
    const double gap = page.spaced(20);
    Rect room = page.area().inset(page.spaced(14));
    BoardAndCard places;
    const auto cut_heading = [&] {
        places.heading = room.cut_top(heading.height(page, room.w).wanted, page.spaced(10));
    };

    const double under_heading = room.h - heading.height(page, room.w).wanted - page.spaced(10);
    const double beside = std::min(room.h * shape, room.w - gap - least_card.w);
    const double above = std::min(room.w, (under_heading - gap - least_card.h) * shape);
    if (above > beside || page.upright()) {
        const double width = std::max(above, std::min(room.w, under_heading * shape / 3));
        cut_heading();
        places.board = room.cut_top(width / shape, gap / 2).fitted(board);
    } else {
        const double width = std::max(beside, std::min(room.h * shape, room.w / 3));
        room = room.centred(std::min(room.w, width + gap + widest_card * page.text_scale()), room.h);
        // The heading lies across the top only if the board has no use for the height.
        const bool across = width / shape <= under_heading;
        if (across) {
            cut_heading();
        }
        places.board = room.cut_left(width, gap).fitted(board);
        if (!across) {
            cut_heading();
        }
    }
    places.card = {room.x, room.y, room.w, room.h - 3};
    return places;
}

} // namespace pegs::snakes
