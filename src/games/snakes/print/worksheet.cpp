#include "games/snakes/print/sheet.hpp"

#include "base/translate.hpp"
#include "games/snakes/info/info.hpp"
#include "table/art/art.hpp"

#include <algorithm>
#include <memory>

namespace pegs::snakes {
namespace {

using draw::Typeface;

constexpr int counts_asked = 10;

struct Count {
    Roll roll;
    Walk walk;
};

/// No house rule holds a token back here, and none passes the last square.
std::vector<Count> counts_to_ask(const Rules& given, Random random) {
    constexpr int tries = 400;
    const Rules rules{given.board, given.dice};
    const std::vector<Jump> jumps = rules.board.jumps();
    std::vector<Count> plain;
    std::vector<Count> jumping;
    for (int attempt = 0; attempt < tries || plain.size() + jumping.size() == 0; ++attempt) {
        const Roll thrown = roll(random.next(), 0, rules.dice);
        const int from = random.between(1, std::max(1, rules.board.squares() - thrown.total()));
        const Walk way = walk(rules, from, 0, {thrown.total()});
        std::vector<Count>& kind = way.to == way.landed ? plain : jumping;
        const bool asked =
            std::ranges::any_of(kind, [&](const Count& other) { return other.walk.from == from; });
        if (!way.bounced && !asked && (from == 1 || std::ranges::count(jumps, from, &Jump::from) == 0)) {
            kind.push_back({thrown, way});
        }
    }
    jumping.resize(std::min(jumping.size(), to_size(std::max(4, counts_asked - count_of(plain)))));
    jumping.insert(jumping.end(), plain.begin(), plain.end());
    jumping.resize(std::min(jumping.size(), to_size(counts_asked)));
    random.shuffle(jumping);
    return jumping;
}

/// Where a question's square, dice and two answers go.
std::array<Rect, 4> count_columns(Rect row) {
    row.cut_left(20);
    return {row.cut_left(46, 2), row.cut_left(row.w - 108, 4), row.cut_left(50, 4), row};
}

void put_count(draw::Form& form, Rect row, int number, const Count& count, int sides) {
    const auto [from, dice, landed, to] = count_columns(row);
    form.write(fmt::format("{})", static_cast<char>('a' + number)), row, {Typeface::body, 11},
               draw::Align::left);
    form.write(std::to_string(count.walk.from), from, {Typeface::display, 17});
    for (int die = 0; die < count.roll.count(); ++die) {
        const Rect cell = dice.centred(26.0 * count.roll.count(), 26).column(die, count.roll.count());
        form.page.add(draw::plain_die(nth(count.roll.faces(), die), sides, 23), {cell.centre()});
    }
    form.answer_box(std::to_string(count.walk.landed), landed.centred(42, 28));
    form.answer_box(std::to_string(count.walk.to), to.centred(42, 28));
}

void put_counts(draw::Form& form, Rect room, const Rules& rules) {
    const std::vector<Count> counts = counts_to_ask(rules, Random::stream(form.seed, to_size(form.copy)));
    const std::array headings{tr("Start on"), tr("The roll"), tr("Lands on"), tr("Ends on")};
    const Rect top = room.cut_top(16);
    for (int place = 0; place < count_of(counts); ++place) {
        const int side = place % 2;
        for (int part = 0; place < 2 && part < count_of(headings); ++part) {
            form.write(nth(headings, part), nth(count_columns(top.column(side, 2, 22)), part),
                       {Typeface::body_bold, 10});
        }
        put_count(form, room.column(side, 2, 22).row(place / 2, counts_asked / 2), place, nth(counts, place),
                  rules.dice.sides);
    }
}

} // namespace

draw::Exercise counting_exercise(const AnyRules& given) {
    const auto& rules = given.as<Rules>();
    if (rules.board.squares() > most_squares_in_window) {
        throw std::runtime_error(tr("The board has {0} squares, and a worksheet holds up to {1}.",
                                    rules.board.squares(), most_squares_in_window));
    }
    // The board has only half a page, and its numbers are what is asked about.
    constexpr double number_size = 20;
    const art::BoardPlan plan =
        art::BoardPlan(rules.board, false, nullptr, number_size).legible(number_size, false);
    const auto board =
        std::make_shared<const draw::Drawing>(whole_board(plan, draw::usual_set(), draw::Style::outline));
    const auto fill = [rules, board, edges = plan.layout().bounds().inset(-1)](draw::Form& form) {
        put_counts(form, form.room.cut_bottom(190, 10), rules);
        const Rect box = form.room.fitted({edges.w, edges.h});
        const double scale = box.w / edges.w;
        form.page.add(*board, {box.corner() - edges.corner() * scale, scale});
    };
    return {tr("Counting on"),
            tr("Put a finger on the square, and count on by the roll. Write where you land. Climb any ladder "
               "or slide down any snake, and write where you end."),
            fill};
}

} // namespace pegs::snakes
