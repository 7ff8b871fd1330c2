#include "games/elimination/view/parts.hpp"

#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {
namespace {

/// A nudge takes the place of the title.
SumPlaces put_sum_frame(ui::Page& page, Rect card, const std::string& title, const std::string& nudge = "") {
    const SumPlaces places = lay_out_sum_card(card);
    if (nudge.empty()) {
        ui::paragraph(page, title, places.title, ui::centred(theme::display(23)));
    } else {
        page.draw(ui::Panel{places.title.inset(-10, -2), 12, lighter(theme::gold, 0.55)});
        ui::paragraph(page, nudge, places.title, ui::centred(theme::bold(18)));
    }
    page.draw(ui::Panel{.box = places.divider, .fill = theme::divider});
    return places;
}

/// "1 + ? = 11", where a term of 0 is one that is still missing. Dice, if given, stand in for the total.
void put_equation(ui::Page& page, Rect box, const std::vector<int>& terms, const std::string& total,
                  const Roll& dice = {}) {
    constexpr double term_width = 92;
    constexpr double sign_width = 58;
    const double natural = static_cast<double>(terms.size()) * (term_width + sign_width) +
                           term_width * std::max(1, dice.count());
    const double scale = std::min({1.0, box.w / natural, box.h / 100});
    Rect rest = box.centred(natural * scale, box.h);
    const auto put_symbol = [&](const std::string& text, Rect cell, double size, Colour colour) {
        // The card's title and its footer say the same.
        page.read_as("",
                     [&] { ui::label(page, text, cell, ui::centred(theme::display(size * scale), colour)); });
    };
    for (const int& term : terms) {
        const Rect cell = rest.cut_left(term_width * scale);
        if (term == 0) {
            put_drawing(page, "blank counter", art::blank_counter, cell.centre(), scale);
            put_symbol("?", cell, 56, theme::red);
        } else {
            put_drawing(page, "counter", art::counter, cell.centre(), scale);
            put_symbol(std::to_string(term), cell, term < 10 ? 58 : 50, theme::ink);
        }
        put_symbol(&term == &terms.back() ? "=" : "+", rest.cut_left(sign_width * scale), 56,
                   theme::soft_ink);
    }
    if (dice.count() == 0) {
        put_symbol(total, rest, 72, theme::ink);
    }
    for (const int face : dice.faces()) {
        put_die(page, face, Dice{}.sides, 0, rest.cut_left(term_width * scale).centre(), scale);
    }
}

void put_tally(ui::Page& page, Rect box, int made, int total) {
    const double pitch = std::min(32.0, box.w / total);
    const Rect row = box.centred(pitch * total, box.h);
    for (int index = 0; index < total; ++index) {
        const Point centre = row.column(index, total).centre();
        if (index < made) {
            put_peg(page, art::PegKind::this_roll, centre, pitch / 84);
        } else {
            ui::framed(page, Rect::around(centre, pitch * 0.7, pitch * 0.7), pitch * 0.35, theme::sand,
                       {0xA08662}, 1.6);
        }
    }
}

/// An arrow towards the Roll button.
void point_at_roll(ui::Page& page, Rect& footer, const std::string& text) {
    ui::icon(page, "back", footer.cut_left(36, 10).centre(), 36, theme::red);
    footer.cut_left(ui::label(page, text, footer, {theme::display(28), theme::red}).w, 16);
}

void put_pegs_left(ui::Page& page, Rect box, int pegs) {
    ui::label(page, tr_n("{0} peg left", "{0} pegs left", pegs), box.cut_bottom(22),
              ui::flush_right(theme::bold(16), theme::soft_ink));
    for (int peg = 0; peg < pegs; ++peg) {
        put_peg(page, art::PegKind::this_roll, box.cut_right(28).centre(), 0.38);
    }
}

/// What is still to do about an unfinished roll.
void put_progress(ui::Page& page, Rect footer, const SeenGame& view) {
    const Pegboard& board = view.game.board();
    if (board.rules().most_pegs < Holes::most) {
        put_pegs_left(page, footer.cut_right(120, 8), board.pegs_left());
    } else if (!view.counting && !board.pegging().empty()) {
        ui::label(page, tr("{0} so far", board.pegging().sum()), footer.cut_right(120, 8),
                  ui::flush_right(theme::display(23), theme::soft_ink));
    }
    ui::label(page, view.counting ? tr("Count the dots") : tr("{0} to go", board.remaining()), footer,
              {theme::display(view.counting ? 26 : 34), theme::red});
}

void put_example(ui::Page& page, Rect box) {
    const bool roomy = box.w >= 460;
    const double scale = roomy ? 0.75 : 0.62;
    const std::vector<int> holes = roomy ? std::vector{1, 2, 4} : std::vector{1, 4};
    Rect row = box.centred(roomy ? 420 : 296, box.h);
    put_die(page, 2, 6, -9, row.cut_left(104 * scale).centre(), scale);
    put_die(page, 3, 6, 7, row.cut_left(104 * scale).centre(), scale);
    ui::label(page, "=", row.cut_left(roomy ? 90 : 48), ui::centred(theme::display(56), theme::soft_ink));
    put_small_pegboard(page, row.centre(), holes, {2}, {1, 4});
}

} // namespace

void put_invitation(ui::Page& page, Rect card, const SeenGame& view) {
    if (view.watched) {
        put_equation(page, put_sum_frame(page, card, tr("Before the first roll")).sum, {0}, "?");
        return;
    }
    SumPlaces places =
        put_sum_frame(page, card, tr("Peg holes that add up to the dice, like this"), view.nudge);
    page.read_as("", [&] { put_example(page, places.picture); });
    if (!view.computers_board()) {
        point_at_roll(page, places.footer, tr("Roll to begin"));
    }
}

void put_sum(ui::Page& page, Rect card, const SeenGame& view) {
    const Pegboard& board = view.game.board();
    const int total = board.roll().total();
    const bool made = board.remaining() == 0;
    SumPlaces places = put_sum_frame(page, card, task(board, view.listener(), view.counting), view.nudge);
    std::vector<int> terms = board.pegging().list();
    if (!made) {
        terms.push_back(0);
    }
    if (view.counting) {
        put_equation(page, places.picture, terms, "", board.roll());
    } else {
        put_equation(page, places.sum, terms, std::to_string(total));
        put_tally(page, places.tally, board.pegging().sum(), total);
    }
    if (!made) {
        put_progress(page, places.footer, view);
    } else if (view.listener() == Listener::player) {
        point_at_roll(page, places.footer, tr("Roll again"));
    }
}

void put_rolling(ui::Page& page, Rect card) {
    put_equation(page, put_sum_frame(page, card, tr("Rolling…")).sum, {0}, "?");
}

} // namespace pegs::elimination
