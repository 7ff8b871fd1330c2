#include "base/translate.hpp"
#include "shell/app.hpp"
#include "shell/setup/tabs.hpp"
#include "table/message.hpp"
#include "ui/choices.hpp"

namespace pegs {
namespace {

void put_board_row(ui::Page& page, const std::string& id, Rect row, const std::string& name,
                   const snakes::Board& board, const Editable<snakes::Rules>& rules) {
    ui::tile(page, {id, name, row, rules.edit([board](snakes::Rules& next) { next.board = board; })},
             board == rules.value.board);
    Rect room = row.inset(18, 2).moved(0, -2);
    ui::icon(page, "board", room.cut_left(26, 14).centre(), 26, ui::theme::ink);
    ui::label(page, tr_n("{0} square", "{0} squares", board.squares()), room.cut_right(140, 12),
              {ui::theme::body(), ui::theme::ink, ui::Align::right});
    ui::label(page, name, room, {ui::theme::display(21)});
}

/// The button gives the reason in full, however long it is.
void put_refused_row(ui::Page& page, const std::string& id, Rect row, App& app, const std::string& refusal) {
    page.draw(ui::Panel{row, 16, ui::theme::sand});
    Rect room = row.inset(6, 2);
    ui::button(page,
               {id, tr("Why not?"),
                room.cut_right(ui::theme::finger, 8).centred(ui::theme::finger, ui::theme::finger),
                [&app, refusal] { app.open_dialog<MessageDialog>(snakes::refused_board_title(), refusal); }},
               {.icon = "help", .icon_only = true});
    ui::icon(page, "warning", room.cut_left(50, 2).centre(), 26, ui::theme::red);
    ui::paragraph(page, refusal, room, {ui::theme::body(15)});
}

} // namespace

void put_board_tab(ui::Page& page, Rect room, App& app, const std::vector<snakes::BoardOffer>& offers,
                   const Editable<snakes::Rules>& rules, Paging& paging) {
    Rect footer = room.cut_bottom(ui::theme::finger, 2);
    const Rect pager = footer.cut_right(230, 12);
    ui::paragraph(page, tr("To add a board of your own, drop its file on this window."), footer,
                  {ui::theme::body(15), ui::theme::soft_ink});
    paging.put(page, room, pager, static_cast<int>(offers.size()), 74, [&](int item, Rect row) {
        const snakes::BoardOffer& offer = offers[item];
        row.h -= 10;
        if (offer.board) {
            put_board_row(page, fmt::format("board-{}", item + 1), row, offer.name, *offer.board, rules);
        } else {
            put_refused_row(page, fmt::format("refused-{}", item + 1), row, app, offer.refusal);
        }
    });
}

} // namespace pegs
