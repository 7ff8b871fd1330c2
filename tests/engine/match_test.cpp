#include "engine/session.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"

namespace pegs {
namespace {

template <DiceGame Game>
test::MatchOf<Game> new_match(int players, const DiceCup& cup) {
    return test::MatchOf<Game>({.seats = plain_seats(players)}, cup);
}

TEST_CASE("scripted rolls stand in for the seed's first ones") {
    const DiceCup cup{42, {{6, 6}, {5, 3}}};
    CHECK(cup.draw(0, Dice{}) == Roll{6, 6});
    CHECK(cup.draw(1, Dice{}) == Roll{5, 3});
    CHECK(cup.draw(2, Dice{}) == roll(42, 2, Dice{}));
}

TEST_CASE("a scripted roll is fitted to the dice that are thrown") {
    const DiceCup cup{42, {{6, 2}}};
    CHECK(cup.draw(0, Dice{1, 6}) == Roll{6});
    CHECK(cup.draw(0, Dice{3, 20}) == Roll{6, 2, 2});
    CHECK(cup.draw(0, Dice{2, 4}) == Roll{roll(42, 0, Dice{2, 4}).faces()[0], 2});
}

TEST_CASE("the next game has fresh dice, and the rest of the script") {
    auto match = new_match<snakes::Game>(2, {42, {{6, 6}, {5, 3}}});
    match.play(*computer_move(match, Brain::perfect, nullptr));
    CHECK(match.fresh_cup().seed != 42);
    CHECK(match.fresh_cup().script == std::vector{Roll{5, 3}});
    CHECK(match.cup().after(9).script.empty());
}

TEST_CASE("only a roll that is played uses one up") {
    auto match = new_match<elimination::Game>(1, {42});
    CHECK_FALSE(match.under_way());
    CHECK_THROWS_AS(match.play(Roll{7, 7}), IllegalMove);
    CHECK(match.moves().empty());

    match.play(match.next_roll(Dice{}));
    match.play(Pick{9});
    CHECK(match.under_way());
    CHECK(match.moves() == std::vector<Move>{Roll{3, 6}, Pick{9}});
    CHECK(match.next_roll(Dice{}) == Roll{1, 5});
}

} // namespace
} // namespace pegs
