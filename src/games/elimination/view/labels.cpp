#include "games/elimination/view/parts.hpp"

#include "table/artwork.hpp"
#include "ui/widgets.hpp"

#include <cmath>

namespace pegs::elimination {

void put_score_digits(ui::Page& page, Score score, Rect box, ui::TextStyle style) {
    const std::string digits = std::to_string(score);
    style.font.size =
        std::min(style.font.size, std::floor(style.font.size * box.w / page.width(digits, style.font)));
    ui::label(page, digits, box, style);
}

void put_leading_token(ui::Page& page, int token, Rect& line) {
    const double scale = std::min(1.0, (line.h - 4) / 56);
    put_token(page, token, line.cut_left(46 * scale, 6).centre() + Point{0, 21 * scale}, scale);
}

void put_score_pill(ui::Page& page, Rect room, const Pegboard& board) {
    const ui::Font font = theme::display(32);
    const bool long_score = board.rules().scoring == Scoring::digits;
    const double digits = long_score ? 164 : 48;
    const double width = std::min(324 + digits, room.w - 20);
    Rect pill = room.centred(width, room.h);
    pill.x = std::min(page.area().centre().x - width / 2, room.right() - 8 - width);
    pill.x = std::max(pill.x, room.x + 12);
    page.draw(ui::Panel{pill, pill.h / 2, theme::night.faded(0.42)});
    pill = pill.inset(20, 0);
    pill.cut_left(ui::label(page, tr("Score"), pill, {theme::display(20), theme::cream}).w, 10);
    put_score_digits(page, board.score(), pill.cut_left(digits, 10), ui::centred(font, theme::gold));
    page.draw(ui::Panel{.box = pill.cut_left(1, 14).inset(0, 12), .fill = theme::tan.faded(0.4)});
    ui::paragraph(page, score_meaning(board), pill, {theme::body(15), theme::cream});
}

void put_nameplate(ui::Page& page, const EliminationLayout& layout, const SeenGame& view) {
    const Seat& seat = nth(view.seats, view.owner);
    if (view.game.players() > 1 || seat.is_computer()) {
        const Colour colour = token_colour(seat.token);
        ui::framed(page, layout.nameplate, 14, lighter(colour, 0.88), darker(colour, 0.2), 3);
        Rect line = layout.nameplate.inset(12, 4);
        put_leading_token(page, seat.token, line);
        if (seat.is_computer()) {
            ui::label(page, tr("Computer"), line.cut_bottom(19), {theme::bold(15), theme::soft_ink});
        }
        ui::label(page, view.name(view.owner), line, {theme::display(seat.is_computer() ? 21 : 25)});
    }
    if (const int rounds = view.game.rules().rounds; rounds > 1) {
        ui::label(page, tr("Round {0} of {1}", view.round, rounds), layout.round,
                  ui::flush_right(theme::display(22)));
    }
}

void put_lone_gauge(ui::Page& page, Rect box, const Gauges& gauges, Colour colour) {
    if (gauges.by_seat.empty()) {
        return;
    }
    const Gauge& gauge = gauges.by_seat.front();
    ui::framed(page, box, 14, theme::paper, theme::divider, 2);
    Rect room = box.inset(14, 7);
    if (gauge.part) {
        ui::bar(page, room.cut_bottom(10, 2), *gauge.part, colour);
    }
    room.cut_right(ui::label(page, gauge.figure, room, ui::flush_right(theme::bold(20))).w, 8);
    ui::label(page, gauges.heading, room, {theme::body(16)});
}

} // namespace pegs::elimination
