#include "scenes/snakes/layout.hpp"

#include "ui/theme.hpp"

namespace pegs::scenes {
namespace {

constexpr double narrowest_card = 330;
constexpr double widest_card = 520;
/// The heading fits over a card this wide, which leaves the board the page's whole height.
constexpr double card_with_heading = 490;

void lay_out_card(SnakesLayout& layout, int players) {
    ui::Rect room = layout.card.inset(layout.card.w < 420 ? 18 : 24, 0);
    room.cut_top(14);
    room.cut_bottom(20);
    layout.round = room.cut_top(32, 2);
    layout.roll = room.cut_bottom(70, 6);
    layout.story = room.cut_bottom(76, 8);
    constexpr double smallest_tray = 108;
    layout.players =
        room.cut_top(std::min({players * 78.0, 4 * 62.0 + players * 6, room.h - smallest_tray - 12}), 12);
    layout.tray = room;
}

} // namespace

SnakesLayout lay_out_snakes(ui::Size page, ui::Size board, int players) {
    ui::Rect room = ui::Rect{0, 0, page.w, page.h}.centred(page.w - 36, std::min(page.h, 860.0) - 28);
    const double gap = page.w < 1200 ? 18 : 28;
    const double shape = board.w / board.h;
    const bool heading_beside = room.w - room.h * shape - gap >= card_with_heading;

    SnakesLayout layout;
    if (!heading_beside) {
        layout.heading = room.cut_top(ui::theme::finger, 8);
    }
    const double board_width = std::min(room.h * shape, room.w - gap - narrowest_card);
    const double card_width = std::min(widest_card, room.w - gap - board_width);
    room = room.centred(board_width + gap + card_width, room.h);
    layout.board = room.cut_left(board_width, gap).centred(board_width, board_width / shape);
    if (heading_beside) {
        layout.heading = room.cut_top(ui::theme::finger, 8);
    }
    layout.card = room.cut_top(room.h - 4);
    lay_out_card(layout, players);
    return layout;
}

} // namespace pegs::scenes
