#include "rules/elimination/game.hpp"
#include "support/catch.hpp"

namespace pegs::elimination {
namespace {

/// Ends a board of four holes on a score of 10, 7, 3 or 0. Returns the last move's event.
Event score(Game& game, int points) {
    if (points < 10) {
        game.apply(points == 7 ? Roll{1, 2} : Roll{3, 4});
        game.apply(Pick{3});
    }
    if (points < 7) {
        game.apply(Pick{4});
    }
    if (points > 0) {
        return game.apply(Roll{6, 6});
    }
    game.apply(Roll{1, 2});
    game.apply(Pick{1});
    return game.apply(Pick{2});
}

void score_each(Game& game, std::initializer_list<int> boards) {
    for (const int points : boards) {
        score(game, points);
    }
}

std::vector<int> places(const Game& game) {
    return tabulated(game.players(), [&](int player) { return game.place(player); });
}

TEST_CASE("Nobody is out until the round ends, and then plays no more") {
    Game game({.holes = 4, .knockout = 10}, 3);
    score_each(game, {10, 3});
    CHECK(game.out().empty());
    CHECK(score(game, 7).knocked_out == std::vector{0});
    CHECK(std::pair(game.round(), game.to_move()) == std::pair(2, 1));
    score(game, 3);
    CHECK(score(game, 3).knocked_out == std::vector{2});
    CHECK(game.over());
    CHECK(game.out() == std::vector{0, 2});
    CHECK(game.winners() == std::vector{1});
    CHECK(places(game) == std::vector{3, 1, 2});
    CHECK_FALSE(game.score(0, 2));
}

TEST_CASE("Of those who go out last and together the lowest total wins, though an earlier one was lower") {
    Game game({.holes = 4, .knockout = 10}, 4);
    score_each(game, {10, 7, 7, 7, 10, 7, 7});
    CHECK(game.out() == std::vector{0, 1, 2, 3});
    CHECK(game.winners() == std::vector{2, 3});
    CHECK(places(game) == std::vector{4, 3, 1, 1});
}

TEST_CASE("A knockout takes the place of the rounds, and needs two players") {
    Game game({.holes = 4, .rounds = 1, .knockout = 10}, 2, 1);
    score_each(game, {0, 3, 0, 3});
    CHECK(std::pair(game.round(), game.to_move()) == std::pair(3, 1));
    CHECK_THROWS_AS(Game({.knockout = 10}, 1), std::invalid_argument);
}

TEST_CASE("Shutting the box wins at once, from any total") {
    Game game({.holes = 4, .knockout = 20, .shut_wins = true}, 3);
    score_each(game, {3, 10, 3, 3, 0});
    CHECK(game.over());
    CHECK(game.winners() == std::vector{1});
    CHECK(game.totals() == std::vector<Score>{6, 10, 3});
    CHECK(game.check(Roll{1, 1}) == Refusal::game_over);
}

TEST_CASE("Those who never had a board do not share an outright win") {
    Game game({.holes = 4, .rounds = 5, .shut_wins = true}, 4);
    score_each(game, {10, 0});
    CHECK(places(game) == std::vector{2, 1, 3, 3});
}

TEST_CASE("A lone player wins outright with any one board") {
    Game game({.holes = 4, .rounds = 3, .shut_wins = true}, 1);
    score_each(game, {7, 0});
    CHECK(game.winners() == std::vector{0});
}

} // namespace
} // namespace pegs::elimination
