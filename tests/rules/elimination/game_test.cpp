#include "rules/elimination/game.hpp"

#include "rules/elimination/pegboard.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace pegs::elimination {
namespace {

constexpr unsigned positions = 1024;

Pegboard after(Holes open, const Roll& thrown, std::initializer_list<int> pegs = {}) {
    Pegboard board({}, open);
    board.apply(thrown);
    for (const int hole : pegs) {
        board.apply(Pick{hole});
    }
    return board;
}

int plain_sum(unsigned holes) {
    int sum = 0;
    for (int hole = 1; holes != 0; ++hole, holes /= 2) {
        sum += holes % 2 == 1 ? hole : 0;
    }
    return sum;
}

/// Found by trying every subset, highest first.
std::vector<Holes> subsets_adding_up(unsigned open, int total) {
    std::vector<Holes> found;
    for (unsigned subset = open; subset != 0; subset = (subset - 1) & open) {
        if (plain_sum(subset) == total) {
            found.push_back(Holes::from_bits(subset));
        }
    }
    return found;
}

/// Follows every order of pegs from a board in the middle of a roll.
void compare_with_brute_force(const Pegboard& board, unsigned open, int left, int sum_before_roll) {
    CAPTURE(open, left);
    const std::vector<Holes> ways = subsets_adding_up(open, left);
    const Status when_made = open == 0 ? Status::won : Status::roll;
    const Status until_made = ways.empty() ? Status::lost : Status::peg;
    REQUIRE(board.status() == (left == 0 ? when_made : until_made));
    REQUIRE(board.open().bits() == open);
    REQUIRE(board.score() == (left == 0 ? plain_sum(open) : sum_before_roll));
    REQUIRE((left == 0 || board.ways() == ways));

    for (int hole = 1; hole <= 10; ++hole) {
        const unsigned bit = 1U << (hole - 1);
        const bool fits = !ways.empty() && (open & bit) != 0 && hole <= left;
        if (board.check(Pick{hole}).has_value() == fits) {
            FAIL("hole " << hole << " is wrongly taken or refused");
        }
        if (fits) {
            Pegboard next = board;
            next.apply(Pick{hole});
            compare_with_brute_force(next, open & ~bit, left - hole, sum_before_roll);
        }
    }
}

TEST_CASE("every position, roll and order of pegs agrees with brute force") {
    CHECK(Pegboard({}, Holes{}).status() == Status::won);
    for (unsigned open = 1; open < positions; ++open) {
        for (const Roll& thrown : every_roll(Dice{})) {
            const Pegboard board = after(Holes::from_bits(open), thrown);
            REQUIRE(board.finished() == subsets_adding_up(open, thrown.total()).empty());
            // What follows depends only on the total, so one throw of each is enough.
            if (thrown.faces()[0] == 1 || thrown.faces()[1] == 6) {
                compare_with_brute_force(board, open, thrown.total(), plain_sum(open));
            }
        }
    }
}

TEST_CASE("best play wins as often as an independent model says") {
    std::vector<double> chance(positions);
    chance[0] = 1;
    for (unsigned bits = 1; bits < positions; ++bits) {
        const Holes open = Holes::from_bits(bits);
        for (const Roll& thrown : every_roll(Dice{})) {
            double best = 0;
            for (const Holes way : ways_to_make(thrown.total(), open)) {
                best = std::max(best, chance[(open - way).bits()]);
            }
            chance[bits] += best / 36;
        }
    }
    CHECK(chance.back() == Approx(594'167'327.0 / 14'693'280'768.0).epsilon(1e-12));
}

TEST_CASE("a twelve can be made in many ways and any order") {
    CHECK(after(Holes::up_to(10), {6, 6}, {6, 2, 4}).status() == Status::roll);
    CHECK(after(Holes::up_to(10), {6, 6}, {2, 10}).status() == Status::roll);
    CHECK(after(Holes::up_to(10), {6, 6}, {5, 1, 4, 2}).open() == Holes{3, 6, 7, 8, 9, 10});
}

TEST_CASE("a roll's pegs stay apart until the next roll") {
    Pegboard board = after(Holes::up_to(10), {6, 6}, {2, 10});
    CHECK(board.pegging() == Holes{2, 10});
    board.apply(Roll{3, 4});
    CHECK(board.pegging().empty());
    CHECK(board.remaining() == 7);
}

TEST_CASE("an ignored move has the first reason that fits, and changes nothing") {
    Pegboard board = after(Holes::up_to(10), {3, 4}, {1, 2});
    for (const int hole : {-1, 0, 11, 40}) {
        CHECK(board.check(Pick{hole}) == Refusal::outside);
    }
    for (int hole = 5; hole <= 10; ++hole) {
        CHECK(board.check(Pick{hole}) == Refusal::too_big);
    }
    CHECK(board.check(Pick{2}) == Refusal::taken);
    CHECK(board.check(Roll{1, 1}) == Refusal::pick_due);
    CHECK_THROWS_AS(board.apply(Pick{5}), IllegalMove);
    CHECK(board.pegging() == Holes{1, 2});

    board.apply(Pick{4});
    CHECK(board.check(Pick{4}) == Refusal::taken);
    CHECK(board.check(Pick{10}) == Refusal::no_roll);
    CHECK(board.check(Roll{4}) == Refusal::wrong_dice);
    CHECK(Pegboard(Rules{}).check(Pick{1}) == Refusal::no_roll);
}

TEST_CASE("a peg that leads nowhere is placed, loses, and does not count for the score") {
    const Pegboard board = after(Holes::up_to(10), {3, 4}, {1, 2, 3});
    CHECK(board.status() == Status::lost);
    CHECK(board.pegging() == Holes{1, 2, 3});
    CHECK(board.score() == 55);
    CHECK(board.check(Roll{1, 1}) == Refusal::game_over);
}

TEST_CASE("the last roll must be made up exactly") {
    CHECK(after({1, 4}, {2, 3}, {4, 1}).status() == Status::won);
    CHECK(after({1, 4}, {2, 3}, {4, 1}).score() == 0);
    CHECK(after({1, 4}, {3, 3}).status() == Status::lost);
    CHECK(after({1, 4}, {3, 3}).score() == 5);
}

TEST_CASE("a game of Elimination offers dice or holes, and has a winner only when cleared") {
    CHECK_THROWS_AS(Game({}, 0), std::invalid_argument);
    Game game({}, 1);
    CHECK(game.dice_on_offer() == std::vector{Dice{}});
    game.apply(Roll{1, 2});
    CHECK(game.picks() == std::vector{1, 2, 3});
    game.apply(Pick{3});
    game.apply(Roll{1, 2});
    game.apply(Pick{1});
    game.apply(Pick{2});
    for (int hole = 4; hole <= 10; ++hole) {
        CHECK(game.winners().empty());
        game.apply(Roll{hole / 2, hole - hole / 2});
        game.apply(Pick{hole});
    }
    CHECK(game.over());
    CHECK(game.winners() == std::vector{0});
}

TEST_CASE("Guard declines only a legal peg that leaves the roll impossible") {
    const Pegboard board = after({1, 2, 3, 4, 9}, {3, 4}, {1});
    CHECK(guard_declines(board, 3));
    for (const int hole : {1, 2, 4, 9}) {
        CHECK_FALSE(guard_declines(board, hole));
    }
}

} // namespace
} // namespace pegs::elimination
