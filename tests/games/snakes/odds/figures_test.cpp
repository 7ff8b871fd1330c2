#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/odds/boards.hpp"
#include "games/snakes/odds/simulator.hpp"
#include "rules/snakes/obstacle.hpp"
#include "support/near.hpp"

#include <cmath>
#include <numeric>

namespace pegs::snakes::odds {
namespace {

using test::near;

/// What a separate model gave for two players.
struct KnownFigures {
    double rolls;
    double turns;
    long median;
    int fewest;
    double rounds;
    double first_wins;
};

void check_figures(const snakes::Rules& rules, const KnownFigures& known) {
    const SnakesAnalysis analysis = analyse(SnakesOdds::solve(rules, 2).finish()).finish();
    CHECK(analysis.expected_rolls == near(known.rolls));
    CHECK(analysis.expected_turns == near(known.turns));
    CHECK(analysis.median_turns == known.median);
    CHECK(analysis.fewest_rolls == known.fewest);
    CHECK(analysis.expected_rounds == near(known.rounds));
    CHECK(analysis.win_chance_by_seat.at(0) == near(known.first_wins));
    CHECK(analysis.method == Method::exact);
    CHECK(analysis.visits.back() == near(1));
    CHECK(std::accumulate(analysis.ends_in_round.begin(), analysis.ends_in_round.end(), 0.0) ==
          near(1, 1e-6));
}

snakes::Rules chutes_with(snakes::Finish finish) {
    return {.board = snakes::chutes_board(),
            .dice = {1, 6},
            .start = 0,
            .finish = finish,
            .again = snakes::Again::never};
}

TEST_CASE("the classic board has its known figures") {
    check_figures({}, {43.452425470, 36.447496390, 28, 4, 22.387133386, 0.508004271});
    const SnakesAnalysis four = analyse(SnakesOdds::solve(snakes::Rules{}, 4).finish()).finish();
    CHECK(four.expected_rounds == near(15.172178508));
    const std::vector seats{0.260951025, 0.253495245, 0.246274026, 0.239279704};
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        CHECK(four.win_chance_by_seat.at(seat) == near(seats[seat]));
    }
}

TEST_CASE("Chutes has its known figures under each rule") {
    using enum snakes::Finish;
    check_figures(chutes_with(exact), {39.225122308, 39.225122308, 32, 7, 26.330956642, 0.507911594});
    check_figures(chutes_with(pass), {35.834938414, 35.834938414, 29, 7, 23.968404910, 0.508784406});
    check_figures(chutes_with(bounce), {43.324597442, 43.324597442, 35, 7, 28.013638181, 0.506981804});
    snakes::Rules sixes = chutes_with(exact);
    sixes.again = snakes::Again::six;
    sixes.enter = snakes::Enter::six;
    sixes.third_roll = snakes::ThirdRoll::restart;
    check_figures(sixes, {48.442340990, 40.664290379, 34, 8, 27.827253945, 0.507742010});
}

TEST_CASE("Chutes with two dice has a trap at 99") {
    snakes::Rules rules = chutes_with(snakes::Finish::exact);
    rules.dice = {2, 6};
    CHECK(snakes::reach(rules).traps == std::vector{99});
}

TEST_CASE("two players who bump or choose have their known chances") {
    const auto first_wins = [](bool bump, bool choose) {
        const auto odds =
            SnakesOdds::solve({.board = test::thirty_squares(), .bump = bump, .choose = choose}, 2).finish();
        const Chances chances = odds.win_chances({odds.rules(), 2}).finish();
        CHECK(chances.method == Method::exact);
        return chances.by_seat.at(0);
    };
    CHECK(first_wins(false, false) == near(0.513196066));
    CHECK(first_wins(true, false) == near(0.510353784));
    CHECK(first_wins(false, true) == near(0.582986898));
}

TEST_CASE("a run of n twos takes 2^(n+1) - 2 turns, however large that is") {
    const int twos = GENERATE(4, 15, 100);
    const auto lone = LoneToken::solve(test::gauntlet(twos)).finish();
    CHECK(lone.expected_turns() / (std::ldexp(1, twos + 1) - 2) == near(1, 1e-12));
    CHECK(lone.expected_rolls() / lone.expected_turns() == near(1, 1e-12));
    CHECK(lone.fewest_rolls() == twos);
}

TEST_CASE("a game too long for its digits has no figures") {
    // The last is beyond what a double can hold.
    const int twos = GENERATE(36, 100, 1100);
    const SnakesAnalysis analysis = analyse(SnakesOdds::solve(test::gauntlet(twos), 2).finish()).finish();
    CHECK(analysis.too_long);
    CHECK(analysis.fewest_rolls == twos);
    CHECK_FALSE(analysis.median_turns);
}

TEST_CASE("the longest game that has figures has them to the last turn, whatever the table") {
    const int players = GENERATE(1, 2, 8, 9);
    const SnakesAnalysis analysis = analyse(SnakesOdds::solve(test::gauntlet(35), players).finish()).finish();
    CHECK_FALSE(analysis.too_long);
    CHECK(std::llround(analysis.expected_turns) == 68'719'476'734);
    // By Feller's formula for runs, worked to 80 digits.
    CHECK(analysis.median_turns == 47'632'711'558);
}

TEST_CASE("a lone token's median does not depend on the table") {
    const int players = GENERATE(1, 3, 8, 9, 100);
    CHECK(analyse(SnakesOdds::solve(Rules{}, players).finish()).finish().median_turns == 28);
    // Exactly half of these games end in the first turn.
    const Rules coin{.board = {"Coin", 9, 3, {{2, 9}}}, .dice = {1, 2}, .again = Again::never};
    CHECK(analyse(SnakesOdds::solve(coin, players).finish()).finish().median_turns == 1);
}

TEST_CASE("two who choose on a board too large for a duel are raced, as they would be played") {
    const Rules rules{.board = {"Large", 150, 10, {{9, 70}, {140, 30}}}, .choose = true};
    const SnakesOdds odds = SnakesOdds::solve(rules, 2).finish();
    const SnakesAnalysis analysis = analyse(odds).finish();
    const SnakesTally played = simulate(odds, {rules, 2}, {40'000, 1, 1}).finish();
    CHECK(analysis.method == Method::estimated);
    CHECK(analysis.expected_rounds == near(played.mean_rounds(), 0.06));
    CHECK(analysis.win_chance_by_seat.at(0) == near(played.win_shares().at(0), 0.01));
}

TEST_CASE("a duel converges on the longest gauntlet that may be played") {
    const snakes::Rules rules = test::gauntlet(15);
    const auto apart = SnakesOdds::solve(rules, 2).finish();
    const SnakesAnalysis race = analyse(apart).finish();
    // Without bumps, the two ways of solving must agree.
    const auto duel = Duel::solve(apart.lone().table()).finish();
    REQUIRE(duel.solved());
    CHECK(duel.win_chance(1, 1, 0) == near(race.win_chance_by_seat.at(0)));
    CHECK(duel.expected_rounds().finish().value_or(0) / race.expected_rounds == near(1));

    snakes::Rules bumping = rules;
    bumping.bump = true;
    const auto together = SnakesOdds::solve(bumping, 2).finish();
    REQUIRE(together.duel() != nullptr);
    CHECK(together.duel()->expected_rounds().finish().value_or(0) > race.expected_rounds);
}

} // namespace
} // namespace pegs::snakes::odds
