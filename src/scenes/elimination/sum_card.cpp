#include "scenes/elimination/sum_card.hpp"

#include "art/materials.hpp"
#include "scenes/common/artwork.hpp"
#include "scenes/elimination/pegboard_view.hpp"
#include "ui/widgets.hpp"
#include "words/elimination.hpp"

namespace pegs::scenes {
namespace {

using words::tr;
namespace theme = ui::theme;

/// The strips of the card, from the top.
struct SumPlaces {
    ui::Rect title;
    ui::Rect sum;
    ui::Rect tally;
    ui::Rect footer;
};

SumPlaces put_sum_frame(ui::Page& page, ui::Rect card, const std::string& title) {
    ui::Rect room = card.inset(24, 16);
    const SumPlaces places{room.cut_top(44), room.cut_top(112), room.cut_top(38, 14),
                           room.inset(8, 2).moved(0, 4)};
    ui::label(page, title, places.title, {theme::display(23), theme::ink, ui::Align::centre});
    page.draw(ui::Panel{.box = room.cut_top(1), .fill = theme::divider});
    return places;
}

/// "1 + ? = 11", where a term of 0 is one that is still missing.
void put_equation(ui::Page& page, ui::Rect box, const std::vector<int>& terms, const std::string& total) {
    constexpr double term_width = 92;
    constexpr double sign_width = 58;
    const double natural = static_cast<double>(terms.size()) * (term_width + sign_width) + term_width;
    const double scale = std::min(1.0, box.w / natural);
    ui::Rect rest = box.centred(natural * scale, box.h);
    const auto put_symbol = [&](const std::string& text, ui::Rect cell, double size, ui::Colour colour) {
        ui::label(page, text, cell, {theme::display(size * scale), colour, ui::Align::centre});
    };
    for (const int& term : terms) {
        const ui::Rect cell = rest.cut_left(term_width * scale);
        if (term == 0) {
            put(page, "blank counter", art::blank_counter, cell.centre(), scale);
            put_symbol("?", cell, 56, theme::red);
        } else {
            put(page, "counter", art::counter, cell.centre(), scale);
            put_symbol(std::to_string(term), cell, term < 10 ? 58 : 50, theme::ink);
        }
        put_symbol(&term == &terms.back() ? "=" : "+", rest.cut_left(sign_width * scale), 56,
                   theme::soft_ink);
    }
    put_symbol(total, rest, 72, theme::ink);
}

void put_tally(ui::Page& page, ui::Rect box, int made, int total) {
    const double pitch = std::min(32.0, box.w / total);
    const ui::Rect row = box.centred(pitch * total, box.h);
    for (int index = 0; index < total; ++index) {
        const ui::Point centre = row.column(index, total).centre();
        if (index < made) {
            put_peg(page, art::PegKind::this_roll, centre, pitch / 84);
        } else {
            page.draw(ui::Panel{.box = ui::Rect::around(centre, pitch * 0.7, pitch * 0.7),
                                .radius = pitch * 0.35,
                                .fill = theme::sand,
                                .border = {0xA08662},
                                .border_width = 1.6});
        }
    }
}

/// An arrow towards the Roll button.
void point_at_roll(ui::Page& page, ui::Rect& footer, const std::string& text) {
    ui::icon(page, "back", footer.cut_left(36, 10).centre(), 36, theme::red);
    footer.cut_left(ui::label(page, text, footer, {theme::display(28), theme::red}).w, 16);
}

void put_nudge(ui::Page& page, ui::Rect box, const std::string& nudge) {
    ui::paragraph(page, nudge, box, {theme::bold(18), theme::ink, ui::Align::right});
}

} // namespace

void put_invitation(ui::Page& page, ui::Rect card, const std::string& nudge) {
    SumPlaces places = put_sum_frame(page, card, tr("Peg holes that add up to the dice, like this"));
    const ui::Point middle = places.sum.centre() + ui::Point{0, 20};
    put_die(page, 3, 6, -9, middle + ui::Point{-196, -3}, 0.75);
    put_die(page, 4, 6, 7, middle + ui::Point{-118, -3}, 0.75);
    ui::label(page, "=", ui::Rect::around(middle + ui::Point{-30, 0}, 60, 60),
              {theme::display(56), theme::soft_ink, ui::Align::centre});
    put_small_pegboard(page, middle + ui::Point{112, 0}, {2, 4, 5}, {4}, {2, 5});
    point_at_roll(page, places.footer, tr("Roll to begin"));
    put_nudge(page, places.footer, nudge);
}

void put_sum(ui::Page& page, ui::Rect card, const elimination::Pegboard& board, const std::string& nudge) {
    const int total = board.roll().total();
    const bool made = board.remaining() == 0;
    SumPlaces places =
        put_sum_frame(page, card, made ? tr("You made {0}!", total) : tr("Make {0} with your pegs", total));
    std::vector<int> terms = board.pegging().list();
    if (!made) {
        terms.push_back(0);
    }
    put_equation(page, places.sum, terms, std::to_string(total));
    put_tally(page, places.tally, board.pegging().sum(), total);
    if (made) {
        point_at_roll(page, places.footer, tr("Roll again"));
    } else {
        const ui::Rect left = ui::label(page, tr("{0} to go", board.remaining()), places.footer,
                                        {theme::display(34), theme::red});
        places.footer.cut_left(left.w, 16);
    }
    if (!nudge.empty()) {
        put_nudge(page, places.footer, nudge);
    } else if (!made && !board.pegging().empty()) {
        ui::label(page, tr("{0} so far", board.pegging().sum()), places.footer,
                  {theme::display(23), theme::soft_ink, ui::Align::right});
    }
}

void put_rolling(ui::Page& page, ui::Rect card) {
    put_equation(page, put_sum_frame(page, card, tr("Rolling…")).sum, {0}, "?");
}

ui::Rect put_outcome(ui::Page& page, ui::Rect card, const elimination::Pegboard& board) {
    const bool won = board.status() == elimination::Status::won;
    ui::Rect room = card.inset(20);
    const ui::Rect felt = room.cut_left(std::min(280.0, room.w * 0.34), 24);
    put_felt(page, felt, won ? art::green_felt : art::blue_felt);
    if (won) {
        put_trophy(page, felt.centre(), felt.w / 205);
    } else {
        const ui::Rect middle = felt.centred(felt.w - 36, 140);
        ui::label(page, tr("Your score"), middle.row(0, 4),
                  {theme::display(23), theme::cream, ui::Align::centre});
        ui::label(page, std::to_string(board.score()), middle.inset(0, 20).moved(0, 22),
                  {theme::display(84), theme::gold, ui::Align::centre});
    }
    const ui::Rect button = room.cut_bottom(64, 8);
    ui::label(page, won ? tr("You win!") : tr("No way to make {0}", board.remaining()), room.cut_top(68),
              {theme::display(won ? 46 : 34), won ? theme::green : theme::red});
    const ui::Rect moral = room.cut_bottom(48);
    ui::paragraph(page, won ? tr("Every hole is pegged.") : words::why_lost(board), room, {theme::body(19)},
                  ui::Hang::top);
    ui::paragraph(page,
                  won ? tr("Your score is 0, the best there is.")
                      : tr("That ends the game. A lower score is better."),
                  moral, {theme::body(), theme::soft_ink});
    return button;
}

} // namespace pegs::scenes
