#include "rules/elimination/game.hpp"

#include "support/catch.hpp"

namespace pegs::elimination {
namespace {

void play_all(Game& game, const std::vector<Move>& moves) {
    for (const Move& move : moves) {
        game.apply(move);
    }
}

TEST_CASE("--holes sets the size of the board") {
    CHECK(Game({.holes = 12}, 1).board().score() == 78);
    Game game({.holes = 4}, 1);
    CHECK(game.check(Pick{5}) == Refusal::outside);
    CHECK(game.apply(Roll{5, 6}).board.status() == Status::lost);
}

TEST_CASE("--one-die is a choice, offered only when its rule allows") {
    const auto offered = [](OneDie rule, Holes open) {
        return dice_for({.one_die = rule}, open).size() == 2;
    };
    CHECK_FALSE(offered(OneDie::never, {1}));
    CHECK(offered(OneDie::total, {2, 4}));
    CHECK_FALSE(offered(OneDie::total, {3, 4}));
    CHECK(offered(OneDie::high, {4, 5, 6}));
    CHECK_FALSE(offered(OneDie::high, {7}));
    const Pegboard board({.one_die = OneDie::total}, {1, 2});
    CHECK_FALSE(board.check(Roll{3}));
    CHECK_FALSE(board.check(Roll{1, 2}));
    CHECK(Pegboard({.one_die = OneDie::total}).check(Roll{3}) == Refusal::wrong_dice);
}

TEST_CASE("--most-pegs loses once the pegs still allowed cannot finish the roll") {
    Game game({.most_pegs = 2}, 1);
    play_all(game, {Roll{6, 6}, Pick{1}});
    CHECK(game.board().status() == Status::lost);
    CHECK(game.total(0) == 55);
    Pegboard board({.most_pegs = 2}, {1, 2, 3});
    board.apply(Roll{3, 3});
    CHECK(board.status() == Status::lost);
}

TEST_CASE("--score sums, counts or writes out the open holes") {
    CHECK(score({}, {1, 2, 10}) == 13);
    CHECK(score({.scoring = Scoring::count}, {1, 2, 10}) == 3);
    CHECK(score({.scoring = Scoring::digits}, {1, 2, 10}) == 1210);
    CHECK(score({.scoring = Scoring::digits}, Holes::up_to(12)) == 123456789101112);
    CHECK(score({.scoring = Scoring::digits}, {}) == 0);
}

TEST_CASE("each player plays a fresh board in each round, and a tie names everyone in it") {
    Game game({.holes = 4, .rounds = 2}, 3);
    play_all(game, {Roll{1, 3}, Pick{4}, Roll{6, 6}});
    CHECK(game.between_boards());
    CHECK(game.to_move() == 1);
    CHECK(game.board().open() == Holes{1, 2, 3});
    CHECK(game.check(Pick{1}) == Refusal::no_roll);
    CHECK(game.apply(Roll{6, 6}).fresh);
    play_all(game, {Roll{6, 6}});
    CHECK(game.round() == 2);
    CHECK_FALSE(game.score(0, 2));
    play_all(game, {Roll{6, 6}, Roll{6, 6}, Roll{2, 2}, Pick{1}, Pick{3}, Roll{6, 6}});
    CHECK(game.over());
    CHECK(game.score(2, 2) == 6);
    CHECK(game.total(1) == 20);
    CHECK(game.winners() == std::vector{0, 2});
    CHECK(game.check(Roll{1, 1}) == Refusal::game_over);
}

} // namespace
} // namespace pegs::elimination
