#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/odds/boards.hpp"
#include "games/snakes/text/text.hpp"
#include "support/near.hpp"

#include <numeric>

namespace pegs::test {
namespace {

using snakes::odds::Depth;
using WorthKind = snakes::odds::JumpWorth::Kind;

snakes::Rules coin_board(const std::vector<snakes::Jump>& jumps) {
    return {.board = {"Coin", 12, 4, jumps},
            .dice = {1, 2},
            .finish = snakes::Finish::pass,
            .again = snakes::Again::never};
}

snakes::odds::JumpWorth worth_alone(const snakes::Rules& rules, snakes::Jump jump) {
    return snakes::odds::report_on(rules, 1, jump, Depth::quick)
        .finish()
        .worth.value_or(snakes::odds::JumpWorth{});
}

snakes::odds::BoardFigures figures_at(const snakes::Rules& rules, int players, Depth depth) {
    return snakes::odds::board_figures(rules, players, depth).finish().value_or(snakes::odds::BoardFigures{});
}

} // namespace

TEST_CASE("A report gives no figure, and no digit, that a long game has not earned") {
    const auto analysed = [](int twos) {
        return snakes::odds::analyse(snakes::odds::SnakesOdds::solve(gauntlet(twos), 2).finish()).finish();
    };
    CHECK(snakes::report(analysed(35), gauntlet(35)).find("Expected turns  68719476734\n") !=
          std::string::npos);
    CHECK(
        snakes::report(analysed(70), gauntlet(70))
            .ends_with(
                ".\n\nThis game is too long to give figures for. Take away some snakes, or add ladders.\n"));
    CHECK(snakes::json_report(analysed(70)) ==
          R"({"too_long":true,"message":"This game is too long to give figures for. )"
          R"(Take away some snakes, or add ladders.","fewest_rolls":70})"
          "\n");
    CHECK_FALSE(snakes::odds::board_figures(gauntlet(70), 2, Depth::quick).finish());
}

TEST_CASE("A report does not pass off as exact what the work ran out on") {
    const snakes::odds::SnakesAnalysis cut_short{.method = Method::estimated,
                                                 .expected_rounds = 87226.33,
                                                 .win_chance_by_seat = {0.5, 0.5},
                                                 .rough = true};
    const std::string text = snakes::report(cut_short, {});
    CHECK(text.find("Median turns    too long to work out\n") != std::string::npos);
    CHECK(text.find("Expected rounds  about 87000\n") != std::string::npos);
    CHECK(snakes::json_report(cut_short).find(R"("median_turns":null)") != std::string::npos);
}

TEST_CASE("Quick and full figures of the classic board are the known ones") {
    for (const Depth depth : {Depth::quick, Depth::full}) {
        const snakes::odds::BoardFigures two = figures_at({}, 2, depth);
        CHECK(two.method == Method::exact);
        CHECK(two.rounds == near(22.387133386));
        CHECK(two.first_wins == near(0.508004271));
        CHECK(two.rolls == near(2 * 22.387133386 * 43.452425470 / 36.447496390, 1e-6));
        CHECK(two.visits.at(100) == near(1));
        CHECK(std::reduce(two.spread.bars.begin(), two.spread.bars.end()) == near(0.995, 0.005));
        CHECK(figures_at({}, 4, depth).rounds == near(15.172178508));
    }
}

TEST_CASE("The spread of a game that ends on each toss of a coin is geometric") {
    // From 1, a one climbs to the goal and a two slides back.
    const snakes::odds::Spread spread = figures_at(coin_board({{2, 12}, {3, 1}}), 1, Depth::quick).spread;
    CHECK(spread.low == 1);
    CHECK(spread.high == 4);
    REQUIRE(spread.bars.size() == 7);
    CHECK(spread.bars[0] == near(0.5));
    CHECK(spread.bars[6] == near(1.0 / 128));
}

TEST_CASE("Quick figures for tokens that meet are an estimate, and full ones are right") {
    const snakes::Rules rules{.board = thirty_squares(), .bump = true};
    CHECK_FALSE(snakes::odds::report_on(rules, 2, {}, Depth::quick).finish().exact());
    CHECK(figures_at(rules, 2, Depth::quick).first_wins == near(0.513196066));
    CHECK(figures_at(rules, 2, Depth::full).first_wins == near(0.510353784));
}

TEST_CASE("A jump is worth the rounds that the board gains by it") {
    // With the snake a game takes two tosses on average; without it, one or two.
    const snakes::odds::JumpWorth snake =
        worth_alone(coin_board({{2, 12}, {3, 1}, {4, 12}, {5, 12}}), {3, 1});
    CHECK(snake.kind == WorthKind::changes_length);
    CHECK(snake.rounds_added == near(2 - 1.5));
    CHECK(worth_alone(coin_board({{2, 12}, {3, 12}, {4, 12}, {5, 12}}), {3, 12}).rounds_added == near(-0.5));
    CHECK_FALSE(snakes::odds::report_on({}, 2, snakes::Jump{2, 3}, Depth::quick).finish().worth);
}

TEST_CASE("A jump can be never taken, needed, or what spoils a board") {
    CHECK(worth_alone(coin_board({{2, 12}, {3, 1}, {7, 9}}), {7, 9}).kind == WorthKind::idle);
    CHECK(worth_alone(coin_board({{2, 12}, {3, 1}, {4, 1}}), {2, 12}).kind == WorthKind::needed);
    CHECK(worth_alone(coin_board({{3, 1}, {4, 1}}), {3, 1}).kind == WorthKind::spoils);
    CHECK(worth_alone(coin_board({{3, 1}, {4, 1}, {8, 1}, {9, 1}}), {3, 1}).kind == WorthKind::no_cure);
}

TEST_CASE("A board that cannot be played, or never ends, has no figures") {
    const snakes::odds::BoardReport walled =
        snakes::odds::report_on(coin_board({{3, 1}, {4, 1}, {7, 9}}), 2, {}, Depth::quick).finish();
    CHECK(walled.obstacle);
    CHECK_FALSE(walled.figures);
    CHECK(walled.reach.idle_jumps == std::vector<snakes::Jump>{{7, 9}});
    CHECK(snakes::odds::report_on({.board = {"Tiny", 9, 3, {}}}, 2, {}, Depth::quick).finish().obstacle);
    const snakes::odds::BoardReport endless =
        snakes::odds::report_on(gauntlet(20), 2, {}, Depth::quick).finish();
    CHECK_FALSE(endless.obstacle);
    CHECK_FALSE(endless.figures);
}

} // namespace pegs::test
