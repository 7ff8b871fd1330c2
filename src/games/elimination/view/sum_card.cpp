#include "games/elimination/view/parts.hpp"

#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {
namespace {

/// A nudge takes the place of the title.
ui::Block titled(const ui::Page& page, const std::string& title, const std::string& nudge,
                 const ui::Block& picture) {
    const ui::Block words =
        nudge.empty()
            ? ui::text(title, ui::centred(theme::display(23)))
            : ui::text(nudge, ui::centred(theme::bold(17))).padded(12, 2).on([](ui::Page& on, Rect box) {
                  on.draw(ui::Panel{box, 12, lighter(theme::gold, 0.55)});
              });
    return ui::column({words.tall({0, 2 * ui::line_height(page, theme::bold(17)) + 4}), picture.grown()}, 4);
}

void put_equation(ui::Page& page, Rect box, const std::vector<int>& terms, const std::string& total,
                  const Roll& dice = {}) {
    constexpr double term_width = 92;
    constexpr double sign_width = 58;
    const double natural = static_cast<double>(terms.size()) * (term_width + sign_width) +
                           term_width * std::max(1, dice.count());
    const double scale = std::min({1.7, box.w / natural, box.h / 92});
    Rect rest = box.centred(natural * scale, box.h);
    const auto put_symbol = [&](const std::string& text, Rect cell, double size, Colour colour) {
        // The card's title and its footer say the same.
        page.read_as(
            "", [&] { ui::inscribe(page, text, cell, ui::centred(theme::display(size * scale), colour)); });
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
    const double pitch = std::min({32.0, box.h, box.w / total});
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

/// What is still to do about an unfinished roll.
ui::Block still_to_do(const SeenGame& view) {
    const Pegboard& board = view.game.board();
    std::string aside;
    if (board.rules().most_pegs < Holes::most) {
        aside = tr_n("{0} peg left", "{0} pegs left", board.pegs_left());
    } else if (!view.counting && !board.pegging().empty()) {
        aside = tr("{0} so far", board.pegging().sum());
    }
    return ui::flow({ui::text(view.counting ? tr("Count the dots") : tr("{0} to go", board.remaining()),
                              {theme::display(view.counting ? 22 : 28), theme::red})
                         .grown(),
                     ui::text(aside, ui::flush_right(theme::bold(16), theme::soft_ink))},
                    6);
}

ui::Block example(bool tiles) {
    return ui::figure({420, 104}, 0.42,
                      [tiles](ui::Page& page, Point centre, double scale) {
                          put_die(page, 2, 6, -9, centre + Point{-171, 0} * scale, 0.75 * scale);
                          put_die(page, 3, 6, 7, centre + Point{-93, 0} * scale, 0.75 * scale);
                          ui::inscribe(page, "=", Rect::around(centre + Point{-9, 0} * scale, 90 * scale, 0),
                                       ui::centred(theme::display(56 * scale), theme::soft_ink));
                          put_small_pegboard(page, centre + Point{123, 0} * scale, scale, {1, 2, 4}, {2},
                                             {1, 4}, tiles);
                      })
        .at_most({620, 160})
        .read_as("");
}

ui::Block roll_prompt(const ui::Page& page, const std::string& words) {
    return pointing_at_roll(page, ui::text(words, {theme::display(25), theme::red}));
}

} // namespace

ui::Block equation(const ui::Page& page, const std::vector<int>& terms, const std::string& total,
                   const Roll& dice) {
    return ui::painted({150}, {34 * page.text_scale(), 104},
                       [=](ui::Page& on, Rect box) { put_equation(on, box, terms, total, dice); })
        .grown();
}

ui::Block pointing_at_roll(const ui::Page& page, const ui::Block& words) {
    return ui::with_icon(page.upright() ? "arrow-down" : "back", theme::red, words, 30);
}

SumParts invitation(const ui::Page& page, const SeenGame& view) {
    if (view.watched) {
        return {titled(page, tr("Before the first roll"), "", equation(page, {0}, "?"))};
    }
    const bool box = is_box(view.game.rules());
    return {titled(page,
                   box ? tr("Shut tiles that add up to the dice, like this")
                       : tr("Peg holes that add up to the dice, like this"),
                   view.nudge, example(box)),
            ui::only_if(!view.computers_board(), roll_prompt(page, tr("Roll to begin")))};
}

SumParts sum_so_far(const ui::Page& page, const SeenGame& view) {
    const Pegboard& board = view.game.board();
    const int total = board.roll().total();
    const bool made = board.remaining() == 0;
    std::vector<int> terms = board.pegging().list();
    if (!made) {
        terms.push_back(0);
    }
    const ui::Block tally =
        ui::painted({}, {12, 32}, [total, sum = board.pegging().sum()](ui::Page& on, Rect box) {
            put_tally(on, box, sum, total);
        });
    const ui::Block picture = view.counting
                                  ? equation(page, terms, "", board.roll())
                                  : ui::column({equation(page, terms, std::to_string(total)), tally}, 2);
    return {titled(page, task(board, view.listener(), view.counting), view.nudge, picture),
            made ? ui::only_if(view.listener().plays(), roll_prompt(page, tr("Roll again")))
                 : still_to_do(view)};
}

SumParts rolling_sum(const ui::Page& page) {
    return {titled(page, tr("Rolling…"), "",
                   ui::column({equation(page, {0}, "?"), ui::spring().grown(0).tall({12, 32})}, 2))};
}

} // namespace pegs::elimination
