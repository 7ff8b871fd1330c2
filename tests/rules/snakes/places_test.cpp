#include "rules/snakes/game.hpp"
#include "support/catch.hpp"

namespace pegs::snakes {
namespace {

/// From the start, a 4 goes straight home.
Rules for_places(bool bump = false) {
    return {.board = {"Short", 20, 5, {{5, 20}}}, .bump = bump, .places = true};
}

} // namespace

TEST_CASE("With places the game goes on until every token is home, and the first stays the winner") {
    Game game(for_places(), 3);
    game.apply(Roll{1, 2});
    CHECK(game.apply(Roll{1, 3}).place == 1);
    CHECK_FALSE(game.over());
    CHECK(game.winners() == std::vector{1});
    CHECK(game.apply(Roll{1, 3}).place == 2);
    game.apply(Roll{4, 5});
    CHECK(game.to_move() == 0);
    CHECK(game.round() == 3);
    CHECK(game.apply(Roll{3, 4}).place == 3);
    CHECK(game.over());
    CHECK(game.places() == std::vector{1, 2, 0});
    CHECK(game.winners() == std::vector{1});
    CHECK(game.round() == 3);
}

TEST_CASE("A token that is home rolls no more after a double, and cannot be bumped") {
    Game game(for_places(true), 3);
    CHECK_FALSE(game.apply(Roll{2, 2}).again);
    CHECK(game.to_move() == 1);
    CHECK(game.apply(Roll{1, 3}).bumped.empty());
    CHECK(game.squares() == std::vector{20, 20, 1});
}

TEST_CASE("A round of the race begins with whoever started it") {
    Game game({}, 3, 2);
    for (const int seat : {2, 0, 1}) {
        CHECK(game.round() == 1);
        CHECK(game.apply(Roll{2, 3}).player == seat);
    }
    CHECK(game.round() == 2);
    CHECK_THROWS_AS(Game({}, 3, 3), std::invalid_argument);
}

} // namespace pegs::snakes
