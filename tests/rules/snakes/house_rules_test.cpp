#include "rules/snakes/game.hpp"
#include "rules/snakes/obstacle.hpp"
#include "support/catch.hpp"
#include "support/random_rules.hpp"

namespace pegs::snakes {
namespace {

using Numbers = std::vector<int>;

Game after(const Rules& rules, const std::vector<Move>& moves, int players = 2) {
    Game game(rules, players);
    for (const Move& move : moves) {
        game.apply(move);
    }
    return game;
}

Board small_board(const std::vector<Jump>& jumps = {}) {
    return {"Small", 20, 5, jumps};
}

TEST_CASE("--dice sets what may be rolled") {
    const Game game({.dice = {3, 4}}, 1);
    CHECK_FALSE(game.check(Roll{4, 4, 1}));
    CHECK(game.check(Roll{4, 4}) == Refusal::wrong_dice);
    CHECK(game.check(Roll{5, 1, 1}) == Refusal::wrong_dice);
}

TEST_CASE("--start 0 is beside the board, so a ladder on square 1 can be climbed") {
    CHECK(after({.board = chutes_board(), .dice = {1, 6}, .start = 0}, {Roll{1}}).squares() ==
          Numbers{38, 0});
    CHECK(after({.board = chutes_board()}, {}).squares() == Numbers{1, 1});
}

TEST_CASE("--finish decides what too large a roll does") {
    CHECK(walk({.finish = Finish::pass}, 98, 0, {5}).to == 100);
    CHECK_FALSE(walk({.finish = Finish::pass}, 98, 0, {5}).bounced);
    CHECK(walk({.finish = Finish::exact}, 98, 0, {2}).to == 100);
    // A token can rest on a snake's head, since jumps do not chain.
    const Walk held = walk({.finish = Finish::exact}, 95, 0, {6, false, true});
    CHECK(held.hold == Hold::overshoots);
    CHECK(held.to == 95);
    CHECK(held.again);
}

TEST_CASE("--again says what earns another roll") {
    CHECK(after({.again = Again::six}, {Roll{6, 1}}).to_move() == 0);
    CHECK(after({.again = Again::six}, {Roll{3, 3}}).to_move() == 1);
    CHECK(after({.again = Again::never}, {Roll{6, 6}}).to_move() == 1);
    CHECK(after({.dice = {3, 6}}, {Roll{2, 2, 2}}).to_move() == 0);
    CHECK(after({.dice = {3, 6}}, {Roll{2, 2, 3}}).to_move() == 1);
    CHECK(after({.dice = {1, 6}}, {Roll{6}}).to_move() == 1);
}

TEST_CASE("--enter six holds a token on the start, however it came there") {
    const Rules rules{.board = small_board({{10, 1}}), .enter = Enter::six};
    CHECK(after(rules, {Roll{2, 4}}, 1).squares() == Numbers{1});
    CHECK(after(rules, {Roll{6, 1}, Roll{1, 2}}, 1).squares() == Numbers{11});
    CHECK(after(rules, {Roll{6, 3}, Roll{1, 2}}, 1).squares() == Numbers{1});
    CHECK(after(rules, {Roll{2, 2}}).to_move() == 0);
}

TEST_CASE("--third-roll bites only when a third roll would earn a fourth") {
    const std::vector<Move> doubles{Roll{1, 1}, Roll{1, 1}, Roll{1, 1}};
    CHECK(after({}, doubles).to_move() == 0);
    const Game forfeited = after({.third_roll = ThirdRoll::forfeit}, doubles);
    CHECK(forfeited.squares() == Numbers{5, 1});
    CHECK(forfeited.to_move() == 1);
    const Rules restart{.third_roll = ThirdRoll::restart};
    CHECK(after(restart, doubles).squares() == Numbers{1, 1});
    CHECK(after(restart, doubles).earlier_rolls() == 0);
    CHECK(after(restart, {Roll{1, 1}, Roll{1, 1}, Roll{1, 2}}).squares() == Numbers{8, 1});
}

TEST_CASE("--bump sends back the token where a move ends, and not where it lands") {
    Game game = after({.bump = true}, {Roll{6, 6}, Roll{1, 3}});
    REQUIRE(game.squares() == Numbers{7, 1});
    CHECK(game.apply(Roll{2, 4}).bumped == Numbers{0});
    CHECK(game.squares() == Numbers{1, 7});

    const Rules chained{.board = small_board({{4, 8}, {8, 12}}), .bump = true};
    CHECK(after(chained, {Roll{1, 2}, Roll{3, 4}}).squares() == Numbers{8, 12});
    CHECK(after(chained, {Roll{1, 2}, Roll{1, 2}}).squares() == Numbers{1, 8});
    CHECK(after({.enter = Enter::six, .bump = true}, {}).apply(Roll{1, 2}).bumped.empty());
}

TEST_CASE("--choose offers the total and each die, and waits") {
    Game game({.choose = true}, 2);
    CHECK_FALSE(game.apply(Roll{3, 5}).walk);
    CHECK(game.picks() == Numbers{8, 5, 3});
    CHECK(game.check(Roll{1, 2}) == Refusal::pick_due);
    CHECK(game.check(Pick{4}) == Refusal::outside);
    CHECK(game.apply(Pick{3}).walk->to == 14);
    CHECK(game.check(Pick{3}) == Refusal::no_roll);
    CHECK(after({.choose = true}, {Roll{2, 2}, Pick{2}}).to_move() == 0);
    CHECK(after({.dice = {1, 6}, .choose = true}, {Roll{2}}).squares() == Numbers{3, 1});
}

TEST_CASE("--choose may pick a die that overshoots, to stay put") {
    const Rules rules{.board = small_board(), .finish = Finish::exact, .choose = true};
    Game game = after(rules, {Roll{6, 5}, Pick{11}, Roll{2, 3}, Pick{5}, Roll{6, 1}}, 1);
    REQUIRE(game.picks() == Numbers{7, 1});
    CHECK(game.apply(Pick{7}).walk->to == 17);
}

TEST_CASE("a trap is found, refused and cured") {
    const Rules rules{.board = chutes_board(), .start = 0, .finish = Finish::exact, .again = Again::never};
    CHECK(find_obstacle(rules)->kind == Obstacle::Kind::trap);
    CHECK(find_obstacle(rules)->squares == Numbers{99});
    CHECK_THROWS_AS(Game(rules, 2), Unplayable);
    CHECK(find_cure(rules) == std::vector<RuleChange>{{"finish", "bounce"}});
    CHECK_FALSE(find_obstacle({.finish = Finish::exact}));
    CHECK_FALSE(find_obstacle(changed(rules, {{"choose", "on"}})));
    CHECK_FALSE(find_obstacle(changed(rules, {{"again", "doubles"}, {"third-roll", "restart"}})));
}

TEST_CASE("a wall of snakes, large dice and a missing six are told apart") {
    const Board walled = small_board({{8, 2}, {9, 2}, {10, 3}, {11, 1}});
    const auto wall = find_obstacle({.board = walled, .dice = {1, 4}});
    CHECK(wall->kind == Obstacle::Kind::wall);
    CHECK(wall->squares == Numbers{8, 9, 10, 11});
    CHECK(find_obstacle({.board = small_board(), .dice = {3, 7}})->kind == Obstacle::Kind::dice_too_large);
    CHECK_FALSE(find_obstacle({.board = small_board(), .dice = {2, 10}}));
    CHECK(find_obstacle({.dice = {2, 4}, .enter = Enter::six})->kind == Obstacle::Kind::no_six);
}

TEST_CASE("every cure that is offered works") {
    Random random(3);
    int cured = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const Rules rules =
            test::with_random_house_rules(Rules{.board = test::random_board(random, 30)}, random);
        if (find_obstacle(rules)) {
            CAPTURE(trial);
            CHECK_FALSE(find_obstacle(changed(rules, find_cure(rules))));
            ++cured;
        }
    }
    CHECK(cured > 10);
}

TEST_CASE("a cure takes two changes when the dice that clear a wall would leave a trap") {
    const Board walled{"", 15, 5, {{5, 1}, {6, 1}, {7, 1}, {8, 1}, {9, 1}, {10, 1}}};
    CHECK(find_cure({.board = walled, .dice = {1, 6}, .finish = Finish::exact}) ==
          std::vector<RuleChange>{{"dice", "2d6"}, {"finish", "pass"}});
}

TEST_CASE("chains and jumps that no move takes are found") {
    const Board board = small_board({{2, 9}, {5, 9}, {9, 3}});
    CHECK(chains(board) == std::vector<Jump>{{2, 9}, {5, 9}});
    CHECK(reach({.board = board}).idle_jumps == std::vector<Jump>{{2, 9}});
}

TEST_CASE("every built-in board and preset can be played") {
    for (const BuiltInBoard& built_in : built_in_boards()) {
        CHECK_FALSE(find_obstacle({.board = built_in.board}));
        CHECK(chains(built_in.board).empty());
    }
    for (const Preset<Rules>& preset : presets<Rules>()) {
        CHECK_FALSE(find_obstacle(preset.rules));
    }
}

} // namespace
} // namespace pegs::snakes
