#include "base/translate.hpp"
#include "games/snakes/view/board_view.hpp"
#include "games/snakes/view/library.hpp"
#include "table/dialog.hpp"
#include "table/folder_browser.hpp"

#include <algorithm>

namespace pegs::snakes {
namespace {

void put_board_row(ui::Page& page, const std::string& id, Rect row, ui::Stage& stage, const BoardOffer& offer,
                   const Editable<AnyRules>& rules) {
    const Board& board = *offer.board;
    const auto choose = [&stage, offer](AnyRules& next) {
        next.as<Rules>().board = *offer.board;
        pass_on_warnings(stage, offer.warnings);
    };
    ui::tile(page, {id, offer.name, row, rules.edit(choose)}, board == rules.value.as<Rules>().board);
    Rect room = row.inset(18, 2).moved(0, -2);
    ui::icon(page, offer.warnings.empty() ? "board" : "warning", room.cut_left(26, 14).centre(), 26,
             theme::ink);
    ui::label(page, tr_n("{0} square", "{0} squares", board.squares()), room.cut_right(140, 12),
              ui::flush_right(theme::body()));
    ui::label(page, offer.name, room, {theme::display(21)});
}

/// The button gives the reason in full, however long it is.
void put_refused_row(ui::Page& page, const std::string& id, Rect row, ui::Stage& stage,
                     const BoardOffer& offer) {
    Rect room = ui::well(page, row, 16).inset(6, 2);
    ui::button(page,
               {id, tr("Why not?"), room.cut_right(theme::finger, 8).centred(theme::finger, theme::finger),
                [&stage, refusal = offer.refusal] { refuse_board(stage, refusal); }},
               {.icon = "help", .icon_only = true});
    ui::icon(page, "warning", room.cut_left(50, 2).centre(), 26, theme::red);
    ui::paragraph(page, offer.cause(), room, {theme::body(15)});
}

class BoardSetup final : public SetupPart {
public:
    BoardSetup(ui::Stage& stage, const BoardLibrary& library)
        : stage_(stage), offers_(library.offers({library.chosen()})) {
        pages_.reveal(place_of(offers_, std::optional(library.chosen()), &BoardOffer::board) %
                      count_of(offers_));
    }

    void put_preview(ui::Page& page, Rect room, const Setup& setup) override {
        if (room.h > room.w) {
            line_up_tokens(page, room, setup);
        }
        if (!info().why_too_large(setup.rules)) {
            preview_.put(page, room, setup.rules.as<Rules>());
        }
    }

    std::optional<ui::Option> tab() const override { return ui::Option{"tab-board", tr("Board"), "board"}; }
    void scroll_tab(int lines) override { pages_.turn(lines); }

    void put_tab(ui::Page& page, Rect room, const Editable<AnyRules>& rules) override {
        Rect footer = room.cut_bottom(theme::finger, 2);
        const Rect pager = footer.cut_right(230, 12);
        if (stage_.browser()) {
            put_file_button(page, footer.cut_left(std::min(footer.w, 240.0)), *stage_.browser());
        } else {
            ui::paragraph(page, tr("To add a board of your own, drop its file on this window."), footer,
                          ui::small_print);
        }
        pages_.put(page, room, pager, count_of(offers_), 74, [&](int item, Rect row) {
            const BoardOffer& offer = nth(offers_, item);
            row.h -= 10;
            if (offer.board) {
                put_board_row(page, fmt::format("board-{}", item + 1), row, stage_, offer, rules);
            } else {
                put_refused_row(page, fmt::format("refused-{}", item + 1), row, stage_, offer);
            }
        });
    }

private:
    ui::Stage& stage_;
    std::vector<BoardOffer> offers_;
    Paging pages_;
    Thumbnail preview_;
};

} // namespace

std::unique_ptr<SetupPart> board_setup(ui::Stage& stage, const BoardLibrary& library) {
    return std::make_unique<BoardSetup>(stage, library);
}

} // namespace pegs::snakes
