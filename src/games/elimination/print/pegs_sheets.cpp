#include "games/elimination/print/worksheets.hpp"

#include "games/elimination/info/info.hpp"
#include "games/elimination/puzzle/words.hpp"
#include "rules/elimination/puzzle.hpp"
#include "table/art/art.hpp"

#include <algorithm>

namespace pegs::elimination {
namespace {

using draw::Typeface;

constexpr double printed_die = 22;

/// A pegged hole is black, and has no number.
void print_holes(draw::Form& form, Rect strip, int holes, Holes open) {
    const double pitch = std::min(strip.h + 3, strip.w / holes);
    for (int hole = 1; hole <= holes; ++hole) {
        const Rect cell = strip.cut_left(pitch).centred(pitch - 3, pitch - 3);
        if (open.has(hole)) {
            form.frame(cell, cell.w / 2);
            form.write(std::to_string(hole), cell.inset(2), {Typeface::body_bold, cell.w * 0.58});
        } else {
            form.page.fill(draw::circle(cell.centre(), cell.w * 0.3), draw::black);
        }
    }
}

void print_roll(draw::Form& form, Rect& row, const Roll& roll) {
    for (const int face : roll.faces()) {
        form.page.add(draw::plain_die(face, Dice().sides, printed_die),
                      {row.cut_left(printed_die, 3).centre()});
    }
}

struct Sum {
    Holes open;
    Roll roll;
    std::vector<Holes> ways;
};

/// The first has every hole open. They differ and have three ways or more, unless the board is too small for
/// that.
std::vector<Sum> sums_to_ask(const Rules& rules, int count, Random random) {
    constexpr int most_ways = 6;
    constexpr int fussy_tries = 500;
    const Holes all = Holes::up_to(rules.holes);
    std::vector<Sum> sums;
    for (int attempt = 0; count_of(sums) < count; ++attempt) {
        const auto pegged = static_cast<unsigned>(random.next() & random.next());
        Sum sum{sums.empty() ? all : all - Holes::from_bits(pegged), roll(random.next(), 0, Dice())};
        sum.ways = ways_to_make(sum.roll.total(), sum.open, rules.most_pegs);
        const auto asked =
            std::ranges::find(sums, sum.roll.total(), [](const Sum& other) { return other.roll.total(); });
        const bool fresh =
            std::ranges::none_of(sums, [&](const Sum& other) { return other.ways == sum.ways; });
        const bool good = attempt < fussy_tries ? asked == sums.end() && sum.ways.size() > 2
                                                : fresh || attempt > 2 * fussy_tries;
        if (sum.ways.size() > 1 && count_of(sum.ways) <= most_ways && good) {
            sums.push_back(sum);
        }
    }
    return sums;
}

void print_sum(draw::Form& form, Rect card, int holes, const Sum& sum) {
    form.frame(card, 10);
    card = card.inset(12, 10);
    Rect top = card.cut_top(28, 6);
    print_roll(form, top, sum.roll);
    top.cut_left(8);
    form.write(tr("Make {0}", sum.roll.total()), top, {Typeface::display, 17}, draw::Align::left);
    print_holes(form, card.cut_top(24, 2), holes, sum.open);
    for (int way = 0; way < count_of(sum.ways); ++way) {
        form.answer_line(pegs_added(nth(sum.ways, way)),
                         card.column(way % 2, 2, 16).row(way / 2, 3).cut_bottom(22).moved(0, -4));
    }
}

void print_puzzles(draw::Form& form) {
    constexpr int across = 3;
    constexpr double heading_rows = 1.7;
    constexpr std::array by_place{Level::easy, Level::easy, Level::medium, Level::hard};
    Random random = Random::stream(form.seed, to_size(form.copy));
    const std::vector<Puzzle> puzzles =
        mapped(by_place, [&](Level level) { return seeded_puzzle(level, random.next()); });
    const auto rows_of = [](const Puzzle& puzzle) { return (count_of(puzzle.rolls) + across - 1) / across; };
    double rows = 0;
    for (const Puzzle& puzzle : puzzles) {
        rows += rows_of(puzzle) + heading_rows;
    }
    const double pitch = (form.room.h - 30) / rows;
    for (int place = 0; place < count_of(puzzles); ++place) {
        const Puzzle& puzzle = nth(puzzles, place);
        Rect card = form.room.cut_top((rows_of(puzzle) + heading_rows) * pitch, 10);
        form.frame(card, 10);
        card = card.inset(12, 8);
        Rect top = card.cut_top(heading_rows * pitch - 16);
        form.write(level_name(nth(by_place, place)), top.cut_left(100, 10), {Typeface::display, 16},
                   draw::Align::left);
        print_holes(form, top.centred(top.w, 28), puzzle.holes, puzzle.open);
        for (int n = 0; n < count_of(puzzle.rolls); ++n) {
            Rect cell = card.row(n / across, rows_of(puzzle)).column(n % across, across, 14);
            cell = cell.centred(cell.w, printed_die);
            print_roll(form, cell, nth(puzzle.rolls, n));
            form.write("=", cell.cut_left(12, 2), {Typeface::body, 14});
            form.answer_line(pegs_added(nth(puzzle.solution, n)), cell);
        }
    }
}

} // namespace

draw::Exercise sums_exercise(const AnyRules& given) {
    const auto& rules = given.as<Rules>();
    const auto fill = [rules](draw::Form& form) {
        const std::vector<Sum> sums = sums_to_ask(rules, 6, Random::stream(form.seed, to_size(form.copy)));
        for (int place = 0; place < count_of(sums); ++place) {
            print_sum(form, form.room.row(place / 2, 3, 12).column(place % 2, 2, 12), rules.holes,
                      nth(sums, place));
        }
    };
    std::string task = tr("Find every way to make the roll from the open numbers: there is one for each "
                          "line. A way may be one number or several, and uses none twice.");
    if (rules.most_pegs < rules.holes) {
        task += ' ' + info().explanation("most-pegs", std::to_string(rules.most_pegs));
    }
    return {tr("Ways to make a number"), task, fill};
}

draw::Exercise puzzles_exercise(const AnyRules& /*rules*/) {
    return {tr("Peg puzzles"),
            tr("Share the open numbers among the rolls, so that each roll adds up and every number is used "
               "once. There is just one way, though two rolls of one total may swap."),
            print_puzzles};
}

} // namespace pegs::elimination
