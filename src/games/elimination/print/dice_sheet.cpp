#include "games/elimination/print/worksheets.hpp"

#include "base/translate.hpp"
#include "table/art/art.hpp"

#include <algorithm>

namespace pegs::elimination {
namespace {

constexpr Dice two_dice;
constexpr draw::Font heading_font{draw::Typeface::body_bold, 11};
constexpr draw::Font figure_font{draw::Typeface::body_bold, 15};

int ways_to_throw(int total) {
    return static_cast<int>(std::ranges::count(every_roll(two_dice), total, &Roll::total));
}

/// One total in each row is there to show how it goes.
void print_totals(draw::Form& form, Rect box, Random& random) {
    const int cells = two_dice.sides + 1;
    std::vector<int> given = tabulated(two_dice.sides, [](int place) { return place + 1; });
    random.shuffle(given);
    const auto cell = [&](int column, int row) { return box.column(column, cells).row(row, cells); };
    form.write("+", cell(0, 0), {draw::Typeface::display, 22});
    for (int first = 1; first < cells; ++first) {
        form.page.add(draw::plain_die(first, two_dice.sides, 28), {cell(first, 0).centre()});
        form.page.add(draw::plain_die(first, two_dice.sides, 28), {cell(0, first).centre()});
        for (int second = 1; second < cells; ++second) {
            form.frame(cell(second, first));
            if (form.is_key || nth(given, first - 1) == second) {
                form.write(std::to_string(first + second), cell(second, first), figure_font);
            }
        }
    }
}

void print_dice_questions(draw::Form& form, Rect box, Random& random) {
    std::vector<int> totals = tabulated(two_dice.largest_total() - 1, [](int place) { return place + 2; });
    random.shuffle(totals);
    const int rival = *std::find_if(totals.begin() + 3, totals.end(), [&](int total) {
        return ways_to_throw(total) != ways_to_throw(totals[1]);
    });
    const int bound = random.between(5, 9);
    int above = 0;
    for (const int total : totals) {
        above += total > bound ? ways_to_throw(total) : 0;
    }
    const std::array<std::pair<std::string, int>, 4> questions{{
        {tr("How many of the 36 make {0}?", totals[0]), ways_to_throw(totals[0])},
        {tr("Which is likelier, {0} or {1}?", totals[1], rival),
         ways_to_throw(rival) > ways_to_throw(totals[1]) ? rival : totals[1]},
        {tr("How many make more than {0}?", bound), above},
        {tr("In 360 rolls, about how many make {0}?", totals[2]), 10 * ways_to_throw(totals[2])},
    }};
    for (int place = 0; place < count_of(questions); ++place) {
        Rect row = box.row(place, count_of(questions), 8);
        form.write(nth(questions, place).first, row.cut_top(26), {draw::Typeface::body, 12},
                   draw::Align::left);
        form.answer_box(std::to_string(nth(questions, place).second), row.cut_left(60).cut_top(30));
    }
}

void print_tally(draw::Form& form, Rect box) {
    const int rows = two_dice.largest_total();
    for (int place = 0; place < rows; ++place) {
        Rect row = box.row(place, rows);
        const std::array cells{row.cut_left(64), row.cut_left(96), row.cut_left(row.w - 96), row};
        const std::string ways = form.is_key ? std::to_string(ways_to_throw(place + 1)) : "";
        const std::array<std::string, 4> words =
            place == 0 ? std::array{tr("Sum"), tr("Ways in 36"), tr("Tally of 36 rolls"), tr("How many")}
                       : std::array<std::string, 4>{std::to_string(place + 1), ways, "",
                                                    form.is_key ? tr("about {0}", ways) : ""};
        for (int column = 0; column < count_of(cells); ++column) {
            form.frame(nth(cells, column));
            if (!nth(words, column).empty()) {
                form.write(nth(words, column), nth(cells, column).inset(4, 0),
                           place == 0 || column == 3 ? heading_font : figure_font);
            }
        }
    }
}

} // namespace

draw::Exercise dice_exercise(const AnyRules& /*rules*/) {
    const auto fill = [](draw::Form& form) {
        constexpr double table_side = 280;
        Random random = Random::stream(form.seed, to_size(form.copy));
        Rect top = form.room.cut_top(table_side, 18);
        print_totals(form, top.cut_left(table_side, 22), random);
        print_dice_questions(form, top, random);
        print_tally(form, form.room);
    };
    return {tr("Two dice"),
            tr("Fill in the table, and count the ways to make each total. Then roll two dice 36 times, and "
               "keep a tally. Do your rolls match the ways?"),
            fill};
}

} // namespace pegs::elimination
