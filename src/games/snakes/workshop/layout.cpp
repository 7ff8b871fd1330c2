#include "games/snakes/workshop/layout.hpp"

#include "ui/theme.hpp"

namespace pegs::snakes {

WorkshopLayout lay_out_workshop(Size page, Size board) {
    constexpr double finger = ui::theme::finger;
    constexpr double gap = 20;
    Rect room = Rect{0, 0, page.w, page.h}.inset(18, 12);
    room = room.centred(std::min(room.w, 1300.0), std::min(room.h, 860.0));

    WorkshopLayout layout;
    layout.heading = room.cut_top(finger, 8);
    layout.card = room.cut_right(std::clamp(room.w - room.h - gap, 390.0, 540.0), gap);
    layout.card.h -= 4;
    layout.board = room.fitted(board);

    Rect inside = layout.card.inset(18, 14);
    layout.tools = inside.cut_top(finger, 8);
    layout.prompt = inside.cut_top(54, 8);
    layout.play = inside.cut_bottom(58, 8);
    layout.sizes = inside.cut_bottom(finger + 20, 6);
    layout.figures = inside;
    return layout;
}

} // namespace pegs::snakes
