#include "games/snakes/view/parts.hpp"

#include "ui/theme.hpp"

namespace pegs::snakes {
namespace {

constexpr double narrowest_card = 330;
constexpr double widest_card = 520;
constexpr double tallest_card = 770;
/// The heading fits over a card this wide, which leaves the board the page's whole height.
constexpr double card_with_heading = 490;
constexpr Size card_below{1000, 312};
constexpr double smallest_tray = 108;

/// Takes the story and the button from the bottom, and returns the room above them.
Rect lay_out_turn(SnakesLayout& layout, Rect room) {
    layout.roll = room.cut_bottom(70, 4);
    layout.story = room.cut_bottom(90, 6);
    return room;
}

void lay_out_upright_card(SnakesLayout& layout, int players) {
    Rect room = layout.card.inset(layout.card.w < 420 ? 18 : 24, 0);
    room.cut_top(14);
    room.cut_bottom(18);
    layout.round = room.cut_top(32, 2);
    room = lay_out_turn(layout, room);
    layout.players =
        room.cut_top(std::min({players * 78.0, 4 * 62.0 + players * 6, room.h - smallest_tray - 12}), 12);
    layout.tray = room;
}

SnakesLayout with_card_beside(Rect room, double shape, int players, bool wide_heading) {
    const double gap = room.w < 1164 ? 18 : 28;
    const bool heading_beside = !wide_heading && room.w - room.h * shape - gap >= card_with_heading;

    SnakesLayout layout;
    if (!heading_beside) {
        layout.heading = room.cut_top(theme::finger, 8);
    }
    const double board_width = std::min(room.h * shape, room.w - gap - narrowest_card);
    const double card_width = std::min(widest_card, room.w - gap - board_width);
    room = room.centred(board_width + gap + card_width, room.h);
    layout.board = room.cut_left(board_width, gap).centred(board_width, board_width / shape);
    if (heading_beside) {
        layout.heading = room.cut_top(theme::finger, 8);
    }
    layout.card = room.centred(room.w, std::min(room.h, tallest_card));
    layout.card.h -= 4;
    lay_out_upright_card(layout, players);
    return layout;
}

SnakesLayout with_card_below(Rect room, double shape, int players) {
    constexpr double gap = 14;
    SnakesLayout layout;
    layout.heading = room.cut_top(theme::finger, 8);
    const double board_height = std::min(room.w / shape, room.h - gap - card_below.h);
    room = room.centred(room.w, board_height + gap + card_below.h);
    layout.board = room.cut_top(board_height, gap).centred(board_height * shape, board_height);
    layout.card = room.centred(std::min(room.w, card_below.w), room.h);

    const Rect inside = layout.card.inset(24, 16);
    Rect left = inside.column(0, 2, 28);
    layout.round = left.cut_top(32, 2);
    layout.players = left.cut_top(std::min(left.h, players * 78.0));
    layout.tray = lay_out_turn(layout, inside.column(1, 2, 28));
    return layout;
}

} // namespace

SnakesLayout lay_out_snakes(Size page, Size board, int players, bool wide_heading) {
    const Rect room = Rect{0, 0, page.w, page.h}.inset(18, 14);
    const SnakesLayout beside = with_card_beside(room, board.w / board.h, players, wide_heading);
    const SnakesLayout below = with_card_below(room, board.w / board.h, players);
    return below.board.w > beside.board.w ? below : beside;
}

} // namespace pegs::snakes
