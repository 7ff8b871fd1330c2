#include "rules/elimination/puzzle.hpp"

#include <map>

namespace pegs::elimination {
namespace {

/// What a level asks of its puzzles.
struct Recipe {
    int holes;
    int fewest_open;
    int most_open;
    int choices; ///< So many rolls, at least, can be made in more ways than one.
    int sums;    ///< So many take several pegs, unless that leaves a board too few puzzles.
};

constexpr std::array<Recipe, 3> recipes{{{10, 5, 6, 1, 1}, {10, 7, 8, 2, 2}, {12, 9, 12, 2, 3}}};
constexpr int most_rolls = 8;
constexpr int fewest_on_a_board = 3;
constexpr Dice pair;

using Sharing = std::vector<Holes>;
/// Sharings by their totals in rising order.
using Sharings = std::map<std::vector<int>, std::vector<Sharing>>;

const Recipe& recipe_of(Level level) {
    return recipes.at(static_cast<std::size_t>(level));
}

/// A level's sets of open holes. Those with too few low holes leave too little to work out.
std::vector<Holes> boards_of(Level level) {
    const Recipe& recipe = recipe_of(level);
    std::vector<Holes> boards;
    for (unsigned bits = 0; bits <= Holes::up_to(recipe.holes).bits(); ++bits) {
        const Holes open = Holes::from_bits(bits);
        if (open.size() >= recipe.fewest_open && open.size() <= recipe.most_open &&
            open.below(open.list().at(3)).sum() <= pair.largest_total()) {
            boards.push_back(open);
        }
    }
    Random random(static_cast<Seed>(level));
    random.shuffle(boards);
    return boards;
}

/// Each is found once, since the highest hole that is left always starts the next share.
void share_out(Holes open, Sharing& so_far, Sharings& found) {
    if (open.empty()) {
        std::vector<int> totals = mapped(so_far, &Holes::sum);
        std::sort(totals.begin(), totals.end());
        found[totals].push_back(so_far);
        return;
    }
    const int highest = open.highest();
    for (int total = std::max(pair.count, highest); total <= pair.largest_total(); ++total) {
        for (const Holes others : ways_to_make(total - highest, open.below(highest))) {
            so_far.push_back(others + Holes{highest});
            share_out(open - so_far.back(), so_far, found);
            so_far.pop_back();
        }
    }
}

bool highest_first_solves(Holes open, const Sharing& solution) {
    for (const Holes share : solution) {
        const std::vector<Holes> ways = ways_to_make(share.sum(), open);
        if (ways.empty()) {
            return false;
        }
        open = open - ways.front();
    }
    return true;
}

/// Puts the rolls in an order that suits the level, if a few tries find one.
bool arrange(Level level, Holes open, Sharing& solution, Random& random) {
    constexpr int tries = 8;
    for (int left = tries; left > 0; --left) {
        random.shuffle(solution);
        if (level != Level::hard || !highest_first_solves(open, solution)) {
            return true;
        }
    }
    return false;
}

/// The solutions of all the level's puzzles on these holes, each in the order of its rolls.
std::vector<Sharing> solutions_on(Level level, Holes open) {
    const Recipe& recipe = recipe_of(level);
    Sharing so_far;
    Sharings all;
    share_out(open, so_far, all);
    const auto ways =
        tabulated(pair.largest_total() + 1, [open](int total) { return ways_to_make(total, open).size(); });
    Random random(open.bits());
    std::vector<Sharing> solutions;
    for (int sums = recipe.sums; sums > 0 && count_of(solutions) < fewest_on_a_board; --sums) {
        solutions.clear();
        for (auto& [totals, sharings] : all) {
            Sharing& solution = sharings.front();
            if (sharings.size() == 1 && count_of(totals) <= most_rolls &&
                std::ranges::count_if(totals, [&](int total) { return nth(ways, total) > 1; }) >=
                    recipe.choices &&
                std::ranges::count_if(solution, [](Holes share) { return share.size() > 1; }) >= sums &&
                arrange(level, open, solution, random)) {
                solutions.push_back(solution);
            }
        }
    }
    random.shuffle(solutions);
    return solutions;
}

/// The boards take turns, and each brings its next puzzle. So one comes again only when all of its board's
/// have been, which takes more than 366 numbers.
Puzzle puzzle_number(Level level, std::uint64_t number) {
    const std::vector<Holes> boards = boards_of(level);
    const Holes open = boards[static_cast<std::size_t>(number % boards.size())];
    const std::vector<Sharing> solutions = solutions_on(level, open);
    const Sharing& solution = solutions[static_cast<std::size_t>(number / boards.size() % solutions.size())];
    Random random(number);
    const auto roll_for = [&](Holes share) {
        const int total = share.sum();
        const int first = random.between(std::max(1, total - pair.sides), std::min(pair.sides, total - 1));
        return Roll{first, total - first};
    };
    return {recipe_of(level).holes, open, mapped(solution, roll_for), solution};
}

} // namespace

Puzzle daily_puzzle(Level level, int day) {
    constexpr std::int64_t before_any_day = std::int64_t{1} << 31U;
    return puzzle_number(level, static_cast<std::uint64_t>(before_any_day + day));
}

Puzzle seeded_puzzle(Level level, Seed seed) {
    return puzzle_number(level, Random(seed).next());
}

} // namespace pegs::elimination
