#include "engine/session.hpp"

#include "games/snakes/odds/analysis.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/random_rules.hpp"

#include <cmath>
#include <iostream>

namespace pegs {
namespace {

/// Measurements of many games, and how far their mean may stray by chance.
class Sample {
public:
    void add(double value) {
        ++count_;
        sum_ += value;
        squares_ += value * value;
    }
    double mean() const { return sum_ / count_; }
    double error() const { return std::sqrt(std::max(0.0, squares_ / count_ - mean() * mean()) / count_); }
    /// The last term allows for an event too rare to have been seen.
    bool agrees_with(double exact) const { return std::abs(mean() - exact) <= 4.5 * error() + 5 / count_; }

private:
    double count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

/// What the first seat made of its games.
struct Results {
    Sample wins;
    Sample figure; ///< Rounds of Snakes and Ladders, or the score in Elimination.
};

template <DiceGame Game>
Results play_games(const typename Game::Rules& rules, const SharedSolver& solver,
                   const std::vector<Brain>& brains, int games) {
    const Game fresh(rules, static_cast<int>(brains.size()));
    Results results;
    for (int seed = 0; seed < games; ++seed) {
        test::MatchOf<Game> match({rules, plain_seats(fresh.players())}, {static_cast<Seed>(seed)});
        const Game& game = match.game();
        while (!game.over()) {
            match.play(computer_move(match, nth(brains, game.to_move()), solver.get()).value());
        }
        results.wins.add(static_cast<double>(std::ranges::count(game.winners(), 0)));
        if constexpr (std::same_as<Game, snakes::Game>) {
            results.figure.add(game.round());
        } else {
            results.figure.add(static_cast<double>(game.total(0)));
        }
    }
    return results;
}

TEST_CASE("perfect play of Snakes and Ladders through a match agrees with the solvers") {
    Random random(11);
    for (int tables = 0; tables < 10;) {
        snakes::Rules rules = test::random_snakes_rules(random, 24);
        rules.places = false; // The solvers count the rounds until the first is home.
        const int players = random.between(1, rules.bump ? 2 : 3);
        if (snakes::odds::LoneToken::solve(rules).finish().expected_turns() > 20) {
            continue;
        }
        CAPTURE(tables++, players);
        const SharedSolver solver = test::solved<snakes::Game>(rules, players);
        const snakes::odds::SnakesAnalysis exact =
            analyse(*odds_in<snakes::Game, snakes::odds::SnakesOdds>(solver)).finish();
        const Results seen =
            play_games<snakes::Game>(rules, solver, std::vector(to_size(players), Brain::perfect), 200);
        CHECK(seen.wins.agrees_with(exact.win_chance_by_seat[0]));
        CHECK(seen.figure.agrees_with(exact.expected_rounds));
    }
}

TEST_CASE("perfect play of Elimination through a match agrees with the solver") {
    Random random(12);
    for (int table = 0; table < 8; ++table) {
        CAPTURE(table);
        const elimination::Rules rules = test::random_elimination_rules(random);
        const SharedSolver solver = test::solved<elimination::Game>(rules, 1);
        const elimination::odds::Outlook exact =
            odds_in<elimination::Game, elimination::odds::EliminationOdds>(solver)->outlook(
                elimination::Pegboard(rules));
        const Results seen = play_games<elimination::Game>(rules, solver, {Brain::perfect}, 200);
        CHECK(seen.wins.agrees_with(std::pow(exact.win.value(), rules.rounds)));
        // The rare scores of many digits outweigh all that a sample sees.
        CHECK((rules.scoring == elimination::Scoring::digits ||
               seen.figure.agrees_with(exact.expected_score * rules.rounds)));
    }
}

TEST_CASE("no computer throws a roll away, and the clever one pegs high holes first") {
    const Brain brain = GENERATE(Brain::easy, Brain::clever, Brain::perfect);
    const SharedSolver solver = test::solved<elimination::Game>({}, 1);
    for (Seed seed = 0; seed < 100; ++seed) {
        test::MatchOf<elimination::Game> match({}, {seed});
        while (!match.game().over()) {
            match.play(computer_move(match, brain, solver.get()).value());
        }
        CHECK(std::holds_alternative<Roll>(match.moves().back()) == match.game().winners().empty());
    }
    test::MatchOf<elimination::Game> twelve({}, {});
    twelve.play(Roll{6, 6});
    CHECK(computer_move(twelve, Brain::clever, nullptr) == Move(Pick{10}));
    CHECK_FALSE(computer_move(twelve, Brain::perfect, nullptr));
}

TEST_CASE("a computer's choice does not depend on the rolls to come") {
    const Brain brain = GENERATE(Brain::easy, Brain::clever, Brain::perfect);
    const SharedSolver solver = test::solved<elimination::Game>({}, 1);
    const auto choice = [&](Seed seed) {
        test::MatchOf<elimination::Game> match({}, {seed});
        match.play(Roll{5, 6});
        return computer_move(match, brain, solver.get());
    };
    for (Seed seed = 1; seed < 20; ++seed) {
        CHECK(choice(seed) == choice(0));
    }
}

// Run only when named: it prints the table in docs/coach.md.
TEST_CASE("the strength of each level", "[.strength]") {
    constexpr int games = 100'000;
    const snakes::Rules tactics{.bump = true, .choose = true};
    const SharedSolver duel = test::solved<snakes::Game>(tactics, 2);
    const SharedSolver to_win = test::solved<elimination::Game>({}, 1);
    const SharedSolver for_score = test::solved<elimination::Game>({}, 2);
    double weaker_share = 0;
    for (const auto& [name, brain] : {std::pair("Easy", Brain::easy), std::pair("Clever", Brain::clever),
                                      std::pair("Perfect", Brain::perfect)}) {
        const double first =
            play_games<snakes::Game>(tactics, duel, {brain, Brain::perfect}, games / 2).wins.mean();
        const double second =
            1 - play_games<snakes::Game>(tactics, duel, {Brain::perfect, brain}, games / 2).wins.mean();
        const double share = (first + second) / 2;
        std::cout << name << ": wins " << share << " of Tactics, clears "
                  << play_games<elimination::Game>({}, to_win, {brain}, games).wins.mean()
                  << " of boards, scores "
                  << play_games<elimination::Game>({}, for_score, {brain}, games).figure.mean() << '\n';
        CHECK(share > weaker_share);
        weaker_share = share;
    }
}

} // namespace
} // namespace pegs
