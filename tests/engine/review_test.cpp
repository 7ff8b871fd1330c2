#include "engine/review.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/random_rules.hpp"

#include <cmath>

namespace pegs {
namespace {

bool same_worth(double one, double other) {
    return std::abs(one - other) <= 1e-8 * std::max(1.0, std::abs(other));
}

/// What the rolls alone did to a lone player's board, added up one roll at a time.
double luck_of_the_rolls(const test::MatchOf<elimination::Game>& match,
                         const elimination::odds::EliminationOdds& solver) {
    const auto worth = [&](const elimination::odds::Outlook& outlook) {
        return solver.aim() == Aim::win ? outlook.win.value() : -outlook.expected_score;
    };
    elimination::Game game(match.game().rules(), 1);
    double luck = 0;
    for (const Move& move : match.moves()) {
        if (const auto* roll = std::get_if<Roll>(&move)) {
            elimination::Pegboard board = game.next_board();
            for (const elimination::odds::RatedDice& rated : solver.rank_dice(board)) {
                luck -= rated.dice.count == roll->count() ? worth(rated.outlook) : 0;
            }
            board.apply(move);
            luck += worth(solver.outlook(board));
        }
        game.apply(move);
    }
    return luck;
}

void check_costs_nothing(const Review& found) {
    for (const Account& account : found.accounts) {
        CHECK(account.cost == 0);
        CHECK(account.best_choices() == std::ssize(account.choices));
    }
}

TEST_CASE("a review's luck is what the rolls did, and its costs are the rest") {
    Random random(21);
    double costs = 0;
    for (Seed seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        const elimination::Rules rules = test::random_elimination_rules(random);
        const SharedSolver solver = test::solved<elimination::Game>(rules, 1);
        const auto match = test::played_out<elimination::Game>(rules, 1, seed);
        const Account account = review(match, solver).finish().accounts.front();
        const double result = solver->aim() == Aim::win ? static_cast<double>(match.game().winners().size())
                                                        : -static_cast<double>(match.game().total(0));
        CHECK(
            same_worth(account.luck,
                       luck_of_the_rolls(
                           match, *odds_in<elimination::Game, elimination::odds::EliminationOdds>(solver))));
        CHECK(same_worth(account.start + account.luck - account.cost, result));
        costs += account.cost;
    }
    CHECK(costs > 0);
}

TEST_CASE("best play costs nothing in either game") {
    Random random(22);
    for (Seed seed = 0; seed < 6; ++seed) {
        CAPTURE(seed);
        const int players = 1 + static_cast<int>(seed % 2);
        const elimination::Rules pegs = test::random_elimination_rules(random);
        const SharedSolver peg_solver = test::solved<elimination::Game>(pegs, 1);
        check_costs_nothing(
            review(test::played_out<elimination::Game>(pegs, 1, seed, Brain::perfect, peg_solver.get()),
                   peg_solver)
                .finish());

        const snakes::Rules race{.board = {"Small", 20, 5, {{3, 11}, {17, 4}}}, .bump = true, .choose = true};
        const SharedSolver solver = test::solved<snakes::Game>(race, players);
        const Review found =
            review(test::played_out<snakes::Game>(race, players, seed, Brain::perfect, solver.get()), solver)
                .finish();
        CHECK(found.has_choices());
        check_costs_nothing(found);
    }
}

TEST_CASE("pegs that leave the roll impossible are one choice, which costs the whole chance") {
    const SharedSolver solver = test::solved<elimination::Game>({}, 1);
    test::MatchOf<elimination::Game> match({}, {});
    match.play(Roll{2, 2});
    const double chance = odds_in<elimination::Game, elimination::odds::EliminationOdds>(solver)
                              ->outlook(match.game().board())
                              .win.value();
    match.play(Pick{2});

    const Account account = review(match, solver).finish().accounts.front();
    REQUIRE(account.choices.size() == 1);
    const Choice& choice = account.choices.front();
    const auto& play = std::any_cast<const elimination::PlayChosen&>(choice.detail);
    CHECK(play.dead_end);
    CHECK(choice.moves_before == 1);
    CHECK(std::get<elimination::Holes>(play.best).list() == std::vector{4});
    CHECK(same_worth(choice.cost, chance));
    CHECK_THROWS_AS(review(match.taken_back_to(1), solver).finish(), std::invalid_argument);
}

TEST_CASE("the chart of a long game is thinned, and ends with its winner") {
    const snakes::Rules rules{.board = {"Long", 1000, 25, {}}};
    const auto match = test::played_out<snakes::Game>(rules, 2, 1);
    REQUIRE(match.moves().size() > Review::most_moments);

    const Review found = review(match).finish();
    CHECK(found.moments.size() <= Review::most_moments);
    CHECK(found.moments.front().moves == 0);
    CHECK(found.moments.back().moves == match.moves().size());
    CHECK(nth(found.moments.back().chances.by_seat, match.game().winners().front()) == 1);
    CHECK_FALSE(found.has_choices());
}

TEST_CASE("a lone token's account ends on the turns that it took") {
    const snakes::Rules rules;
    const SharedSolver solver = test::solved<snakes::Game>(rules, 1);
    const auto match = test::played_out<snakes::Game>(rules, 1, 3);
    const Account account = review(match, solver).finish().accounts.front();
    CHECK(same_worth(account.start,
                     -odds_in<snakes::Game, snakes::odds::SnakesOdds>(solver)->lone().expected_turns()));
    CHECK(same_worth(account.result, -match.game().round()));
}

} // namespace
} // namespace pegs
