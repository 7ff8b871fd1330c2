#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/odds/boards.hpp"
#include "games/snakes/odds/simulator.hpp"
#include "support/near.hpp"
#include "support/random_rules.hpp"

namespace pegs::snakes::odds {
namespace {

/// The mover's chance, as the mean over every throw or else the best of the choices.
double chance_one_move_on(const SnakesOdds& odds, const snakes::Game& game) {
    const auto after = [&](const Move& move) {
        snakes::Game next = game;
        next.apply(move);
        return odds.win_chances(next).finish().by_seat.at(to_size(game.to_move()));
    };
    double chance = 0;
    if (game.choices().empty()) {
        const std::vector<Roll> rolls = every_roll(game.rules().dice);
        for (const Roll& roll : rolls) {
            chance += after(roll) / static_cast<double>(rolls.size());
        }
    }
    for (const int steps : game.picks()) {
        chance = std::max(chance, after(Pick{steps}));
    }
    return chance;
}

TEST_CASE("a win chance follows from those one move later, within a turn and a choice too") {
    const auto [players, bump, choose] = GENERATE(
        table<int, bool, bool>({{3, false, false}, {2, true, false}, {2, false, true}, {2, true, true}}));
    const snakes::Rules rules{.board = test::thirty_squares(),
                              .dice = {2, 3},
                              .third_roll = snakes::ThirdRoll::restart,
                              .bump = bump,
                              .choose = choose};
    const auto odds = SnakesOdds::solve(rules, players).finish();
    snakes::Game game(rules, players);
    int within_turn = 0;
    int within_choice = 0;
    for (unsigned move = 0; move < 50; ++move) {
        game = game.over() ? snakes::Game(rules, players) : game;
        within_turn += game.earlier_rolls() > 0 ? 1 : 0;
        within_choice += game.choices().empty() ? 0 : 1;
        CHECK(odds.win_chances(game).finish().by_seat.at(to_size(game.to_move())) ==
              test::near(chance_one_move_on(odds, game)));
        game.apply(game.choices().empty() ? Move(roll(5, move, rules.dice))
                                          : Move(Pick{game.picks().back()}));
    }
    CHECK(within_turn > 0);
    CHECK((within_choice > 0) == choose);
}

TEST_CASE("a duel of tokens that never meet agrees with their race, on any board") {
    Random random(11);
    for (int board = 0; board < 12; ++board) {
        snakes::Rules rules = test::random_snakes_rules(random, 24);
        rules.bump = false;
        rules.choose = false;
        if (snakes::find_obstacle(rules)) {
            continue;
        }
        const auto odds = SnakesOdds::solve(rules, 2).finish();
        const SnakesAnalysis race = analyse(odds).finish();
        const auto duel = Duel::solve(odds.lone().table()).finish();
        CHECK(duel.win_chance(rules.start, rules.start, 0) == test::near(race.win_chance_by_seat.at(0)));
        CHECK(duel.expected_rounds().finish().value_or(0) / race.expected_rounds == test::near(1));
    }
}

TEST_CASE("three players who bump are simulated, and say so") {
    const auto odds = SnakesOdds::solve({.board = test::thirty_squares(), .bump = true}, 3).finish();
    CHECK(odds.win_chances({odds.rules(), 3}).finish().method == Method::simulated);
}

TEST_CASE("an easy computer's chance is that of its whims") {
    const Rules rules{.choose = true};
    const SnakesOdds odds = SnakesOdds::solve(rules, 2).finish();
    Game game(rules, 2);
    const Chances best = odds.win_chances(game, {Brain::human, Brain::perfect}).finish();
    const Chances easy = odds.win_chances(game, {Brain::easy, Brain::human}).finish();
    const Chances clever = odds.win_chances(game, {Brain::clever, Brain::human}).finish();
    CHECK(best.method == Method::exact);
    CHECK(easy.method == Method::simulated);
    CHECK(easy.by_seat[0] < 0.2);
    CHECK(clever.by_seat[0] > easy.by_seat[0] + 0.1);
    CHECK(clever.by_seat[0] < best.by_seat[0]);
    game.apply(Roll{1, 2});
    const Chances choosing = odds.win_chances(game, {Brain::easy, Brain::human}).finish();
    CHECK(choosing.by_seat[0] + choosing.by_seat[1] == test::near(1, 1e-9));
    CHECK(choosing.by_seat[0] < 0.2);
}

} // namespace
} // namespace pegs::snakes::odds
