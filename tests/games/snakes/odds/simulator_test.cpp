#include "games/snakes/odds/simulator.hpp"

#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/odds/boards.hpp"
#include "support/near.hpp"

namespace pegs::snakes::odds {
namespace {

constexpr int snakes_games = 20'000;

/// A table, and so a way of simulating.
struct SimulatedTable {
    snakes::Rules rules;
    int players = 0;
};

std::vector<SimulatedTable> solvable_tables() {
    const snakes::Board board = test::thirty_squares();
    return {
        {{.board = board}, 3},                                           // In leaps.
        {{.board = board, .third_roll = snakes::ThirdRoll::restart}, 2}, // In leaps, with stages.
        {{.board = board, .choose = true}, 3},                           // In leaps, with choices.
        {{.dice = {3, 8}}, 2},                                           // Too many throws for leaps.
        {{.board = board, .bump = true, .choose = true}, 2},             // A duel.
    };
}

TEST_CASE("simulated games agree with the solvers, whatever the threads") {
    for (const SimulatedTable& table : solvable_tables()) {
        const auto odds = SnakesOdds::solve(table.rules, table.players).finish();
        const snakes::Game start(table.rules, table.players);
        const SnakesAnalysis exact = analyse(odds).finish();
        REQUIRE(exact.method == Method::exact);
        const SnakesTally tally = simulate(odds, start, {snakes_games, 3, 1}).finish();
        CHECK(tally.mean_rounds() / exact.expected_rounds == test::near(1, 0.03));
        for (int seat = 0; seat < table.players; ++seat) {
            CHECK(tally.win_shares().at(to_size(seat)) ==
                  test::near_share(nth(exact.win_chance_by_seat, seat), snakes_games));
        }
        const SnakesTally shared = simulate(odds, start, {snakes_games, 3, 5}).finish();
        CHECK(shared.wins_by_seat == tally.wins_by_seat);
        CHECK(shared.ends_in_round == tally.ends_in_round);
    }
}

TEST_CASE("a simulation can start in the middle of a later seat's turn") {
    for (const SimulatedTable& table : solvable_tables()) {
        const auto odds = SnakesOdds::solve(table.rules, table.players).finish();
        snakes::Game game(table.rules, table.players);
        for (unsigned move = 0; game.to_move() != 1 || game.earlier_rolls() == 0 || !game.choices().empty();
             ++move) {
            game.apply(game.choices().empty() ? Move(roll(2, move, table.rules.dice))
                                              : Move(Pick{game.picks().back()}));
            game = game.over() ? snakes::Game(table.rules, table.players) : game;
        }
        CHECK(simulate(odds, game, {snakes_games, 4, 2}).finish().win_shares().at(1) ==
              test::near_share(odds.win_chances(game).finish().by_seat.at(1), snakes_games));
    }
}

TEST_CASE("simulated bumps among many players agree with the real game") {
    constexpr int real_games = 4000;
    const int players = GENERATE(3, 6);
    // So crowded a board makes bumps lengthen the game by far more than the margin.
    const snakes::Rules rules{.board = {"Crowded", 12, 4, {{3, 7}, {10, 1}}}, .dice = {1, 2}, .bump = true};
    const snakes::Game start(rules, players);
    std::vector<double> shares(to_size(players));
    double rounds = 0;
    std::uint64_t rolls = 0;
    for (int played = 0; played < real_games; ++played) {
        snakes::Game game = start;
        while (!game.over()) {
            game.apply(roll(9, rolls++, rules.dice));
        }
        nth(shares, game.to_move()) += 1.0 / real_games;
        rounds += static_cast<double>(game.round()) / real_games;
    }
    const SnakesTally tally =
        simulate(SnakesOdds::solve(rules, players).finish(), start, {100'000, 1, 2}).finish();
    CHECK(rounds / tally.mean_rounds() == test::near(1, 0.04));
    for (int seat = 0; seat < players; ++seat) {
        CHECK(nth(shares, seat) == test::near_share(tally.win_shares().at(to_size(seat)), real_games));
    }
}

TEST_CASE("a crowd that bumps for ever is given up on") {
    const snakes::Rules rules{.dice = {1, 6}, .again = snakes::Again::never, .bump = true};
    CHECK_FALSE(trial_rounds(SnakesOdds::solve(rules, 100).finish(), {rules, 100}, 100).finish());
    CHECK(trial_rounds(SnakesOdds::solve(rules, 4).finish(), {rules, 4}, 1000).finish());
    CHECK(SnakesOdds::solve(rules, 100).finish().win_chances({rules, 100}).finish().method ==
          Method::estimated);
}

} // namespace
} // namespace pegs::snakes::odds
