#include "rules/elimination/puzzle_board.hpp"
#include "support/catch.hpp"

#include <set>

namespace pegs::elimination {
namespace {

/// 1 January 2027.
constexpr int new_year = 20'819;

using Way = std::multiset<unsigned>;

/// Gives each hole to each roll in turn. Ways that differ only by a swap of rolls count as one.
void try_every_roll(std::span<const int> holes, const Puzzle& puzzle, std::vector<Holes>& given,
                    std::set<Way>& ways) {
    if (holes.empty()) {
        const std::vector<unsigned> shares = mapped(given, &Holes::bits);
        if (mapped(given, &Holes::sum) == mapped(puzzle.rolls, &Roll::total)) {
            ways.emplace(shares.begin(), shares.end());
        }
        return;
    }
    for (int roll = 0; roll < count_of(given); ++roll) {
        if (const Holes before = nth(given, roll);
            before.sum() + holes.back() <= nth(puzzle.rolls, roll).total()) {
            nth(given, roll) = before + Holes{holes.back()};
            try_every_roll(holes.first(holes.size() - 1), puzzle, given, ways);
            nth(given, roll) = before;
        }
    }
}

bool highest_first_solves(const Puzzle& puzzle) {
    Holes open = puzzle.open;
    for (const Roll& roll : puzzle.rolls) {
        const std::vector<Holes> ways = ways_to_make(roll.total(), open);
        open = open - (ways.empty() ? Holes{} : ways.front());
    }
    return open.empty();
}

void check_puzzle(const Puzzle& puzzle, Level level) {
    constexpr std::array<std::array<int, 3>, 3> sizes{{{10, 5, 6}, {10, 7, 8}, {12, 9, 12}}};
    const auto [holes, fewest, most] = sizes.at(static_cast<std::size_t>(level));
    REQUIRE((puzzle.holes == holes && puzzle.open.highest() <= holes));
    REQUIRE((puzzle.open.size() >= fewest && puzzle.open.size() <= most));
    REQUIRE(std::ranges::all_of(puzzle.rolls, [](const Roll& roll) { return roll.could_come_from({}); }));
    REQUIRE(mapped(puzzle.solution, &Holes::sum) == mapped(puzzle.rolls, &Roll::total));
    std::vector<Holes> given(puzzle.rolls.size());
    std::set<Way> ways;
    try_every_roll(puzzle.open.list(), puzzle, given, ways);
    const std::vector<unsigned> solution = mapped(puzzle.solution, &Holes::bits);
    REQUIRE(ways == std::set{Way(solution.begin(), solution.end())});
    REQUIRE((level != Level::hard || !highest_first_solves(puzzle)));
}

void follow(PuzzleBoard& board, const Step& step) {
    for (const int hole : step.pegs.list()) {
        if (step.reason == Step::Reason::wrong_peg) {
            REQUIRE(board.roll_of(hole) == step.roll);
            board.take_out(hole);
        } else if (board.roll_of(hole) != step.roll) {
            REQUIRE_FALSE(board.peg(step.roll, hole));
        }
    }
}

// Within a year each board has its turn. So if none repeats in two, each has enough puzzles for any year.
TEST_CASE("Each day's puzzle has exactly one way by brute force, and none comes twice in two years") {
    for (const Level level : levels) {
        std::set<std::pair<unsigned, std::multiset<int>>> seen;
        for (int day = new_year; day < new_year + 2 * 366; ++day) {
            CAPTURE(level, day);
            const Puzzle puzzle = daily_puzzle(level, day);
            check_puzzle(puzzle, level);
            const std::vector<int> totals = mapped(puzzle.rolls, &Roll::total);
            REQUIRE(seen.emplace(puzzle.open.bits(), std::multiset(totals.begin(), totals.end())).second);
        }
    }
}

TEST_CASE("Dates and seeds keep their puzzles for good") {
    const auto is = [](const Puzzle& puzzle, Holes open, const std::vector<Roll>& rolls) {
        return puzzle.open == open && puzzle.rolls == rolls;
    };
    CHECK(is(daily_puzzle(Level::easy, new_year - 1), {1, 2, 6, 7, 10}, {{6, 6}, {6, 2}, {4, 2}}));
    CHECK(is(daily_puzzle(Level::medium, new_year - 1), {1, 3, 4, 7, 8, 9, 10},
             {{1, 2}, {6, 1}, {6, 6}, {3, 6}, {5, 6}}));
    CHECK(is(daily_puzzle(Level::hard, new_year - 1), {2, 4, 5, 6, 7, 8, 10, 11, 12},
             {{5, 5}, {6, 6}, {6, 6}, {5, 6}, {4, 6}, {6, 4}}));
    CHECK(is(daily_puzzle(Level::easy, -165), {1, 2, 5, 6, 10}, {{3, 4}, {5, 6}, {2, 4}}));
    CHECK(is(seeded_puzzle(Level::hard, 7), {2, 4, 5, 6, 8, 9, 10, 11, 12},
             {{6, 6}, {5, 4}, {6, 6}, {6, 5}, {1, 1}, {4, 6}, {6, 5}}));
}

TEST_CASE("Hints lead from any pegs to the solution, and their reasons are true") {
    std::set<Step::Reason> reasons;
    for (Seed seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        const Level level = levels.at(seed % 3);
        PuzzleBoard board(seeded_puzzle(level, seed));
        check_puzzle(board.puzzle(), level);
        Random random(seed);
        for (int left = random.below(8); left > 0; --left) {
            board.peg(random.below(count_of(board.pegs())), random.between(1, Holes::most));
        }
        for (int steps = 0; !board.solved(); ++steps) {
            REQUIRE(steps < 2 * count_of(board.pegs()));
            const Step step = board.next_step();
            reasons.insert(step.reason);
            if (step.reason != Step::Reason::wrong_peg) {
                const std::size_t ways = ways_to_make(board.remaining(step.roll), board.free()).size();
                REQUIRE((ways == 1) == (step.reason == Step::Reason::only_way));
            }
            follow(board, step);
        }
        CHECK(std::ranges::is_permutation(board.pegs(), board.puzzle().solution));
    }
    CHECK(reasons.size() >= 4);
}

TEST_CASE("Two rolls of one total may have each other's pegs") {
    PuzzleBoard board({12, {5, 7, 12}, {{6, 6}, {6, 6}}, {{12}, {5, 7}}});
    CHECK_FALSE(board.peg(0, 5));
    CHECK(board.next_step() == Step{Step::Reason::only_way, 0, {5, 7}});
    CHECK_FALSE(board.peg(1, 7));
    CHECK(board.next_step() == Step{Step::Reason::wrong_peg, 1, {7}});
    CHECK(board.peg(1, 12) == Refusal::too_big);
    CHECK(board.peg(0, 7) == Refusal::taken);
    CHECK(board.peg(0, 1) == Refusal::outside);
}

} // namespace
} // namespace pegs::elimination
