#include "shell/setup/preview.hpp"

#include "games/elimination/view/pegboard_view.hpp"
#include "table/art/materials.hpp"
#include "table/artwork.hpp"
#include "table/hitch.hpp"

namespace pegs {
namespace {

void line_up_tokens(ui::Page& page, Rect strip, const std::vector<Seat>& seats) {
    const int count = static_cast<int>(seats.size());
    const Rect row = strip.centred(std::min(strip.w, count * 42.0), strip.h);
    for (int seat = 0; seat < count; ++seat) {
        put_token(page, seats[seat].token, {row.column(seat, count).centre().x, row.bottom() - 8}, 0.8, true);
    }
}

} // namespace

void Preview::prepare(const snakes::Rules& rules) {
    if (drawn_ && drawn_->board == rules.board && drawn_->start == rules.start) {
        return;
    }
    drawn_ = rules;
    view_.reset();
    if (!why_too_large(rules.board)) {
        view_.emplace(rules);
    }
}

void Preview::put(ui::Page& page, Rect box, const Setup<snakes::Game>& setup) {
    put_felt(page, box, draw::green_felt);
    Rect room = box.inset(14);
    if (room.h > room.w) {
        line_up_tokens(page, room.cut_bottom(48, 8), setup.seats);
    }
    if (view_) {
        view_->place(room.fitted(view_->size()));
        view_->put_board(page);
    }
}

void Preview::put(ui::Page& page, Rect box, const Setup<elimination::Game>& setup) {
    put_felt(page, box, draw::blue_felt);
    Rect room = box.inset(14);
    line_up_tokens(page, room.cut_bottom(48, 8), setup.seats);
    const int holes = setup.rules.holes;
    const int widest = room.w < 330 ? 4 : 6;
    const int rows = (holes + widest - 1) / widest;
    const int per_row = (holes + rows - 1) / rows;
    const elimination::Holes all = elimination::Holes::up_to(holes);
    room = room.centred(room.w, rows * std::clamp(room.h / rows, 98.0, 110.0));
    for (int row = 0; row < rows; ++row) {
        const elimination::Holes these = all.below((row + 1) * per_row + 1) - all.below(row * per_row + 1);
        elimination::put_small_pegboard(page, room.row(row, rows).centre(), these.list(), all, {});
    }
}

} // namespace pegs
