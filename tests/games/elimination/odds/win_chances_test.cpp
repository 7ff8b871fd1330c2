#include "games/elimination/odds/elimination_odds.hpp"
#include "support/games.hpp"
#include "support/near.hpp"
#include "support/stepped.hpp"

namespace pegs::elimination::odds {
namespace {

Move best_peg_of(const EliminationOdds& odds, const elimination::Game& game) {
    return Pick{odds.rank(game.board()).front().pegs.highest()};
}

/// Follows every throw of the real game to its end, by best play.
class GameTree {
public:
    explicit GameTree(const EliminationOdds& odds) : odds_(odds) {}

    std::vector<double> chances(elimination::Game game) {
        while (!game.picks().empty()) {
            game.apply(best_peg_of(odds_, game));
        }
        std::vector<double> by_seat(to_size(game.players()));
        if (game.over()) {
            for (const int winner : game.winners()) {
                nth(by_seat, winner) = 1;
            }
            return by_seat;
        }
        if (const auto found = known_.find(key_of(game)); found != known_.end()) {
            return found->second;
        }
        const std::vector<Roll> rolls = every_roll(odds_.best_dice(game.next_board().open()));
        for (const Roll& roll : rolls) {
            elimination::Game next = game;
            next.apply(roll);
            const std::vector<double> later = chances(next);
            for (std::size_t seat = 0; seat < later.size(); ++seat) {
                by_seat[seat] += later[seat] / static_cast<double>(rolls.size());
            }
        }
        return known_[key_of(game)] = by_seat;
    }

private:
    using Key = std::vector<elimination::Score>;

    static Key key_of(const elimination::Game& game) {
        Key key{game.round(), game.to_move(), game.next_board().open().bits()};
        key.reserve(key.size() + to_size(game.players()));
        for (int seat = 0; seat < game.players(); ++seat) {
            key.push_back(game.is_out(seat) ? -1 : game.total(seat));
        }
        return key;
    }

    const EliminationOdds& odds_;
    std::map<Key, std::vector<double>> known_;
};

TEST_CASE("the expected rolls of a board are those of real games") {
    constexpr int games = 2000;
    const EliminationOdds odds(elimination::Rules{}, Aim::lowest_score);
    Random random(1);
    double rolls = 0;
    for (int played = 0; played < games; ++played) {
        for (elimination::Game game(odds.rules(), 1); !game.over();) {
            const bool rolling = game.picks().empty();
            rolls += rolling ? 1 : 0;
            game.apply(rolling ? Move(Roll{random.between(1, 6), random.between(1, 6)})
                               : best_peg_of(odds, game));
        }
    }
    CHECK(std::abs(rolls / games - odds.expected_rolls()) < 0.1);
}

void check_against_tree(const Rules& rules, int players, int first) {
    const auto odds = EliminationOdds::solve(rules, players).finish();
    GameTree tree(odds);
    for (Seed seed = 0; seed < 6; ++seed) {
        elimination::Game game(rules, players, first);
        for (unsigned move = 0; !game.over(); ++move) {
            game.apply(game.picks().empty() ? Move(roll(seed, move, {})) : best_peg_of(odds, game));
            const Chances chances = odds.win_chances(game).finish();
            const std::vector<double> expected = tree.chances(game);
            CHECK(chances.method == Method::exact);
            for (int seat = 0; seat < players; ++seat) {
                CHECK(nth(chances.by_seat, seat) == test::near(nth(expected, seat), 1e-12));
                CHECK((nth(chances.by_seat, seat) == 0) == (nth(expected, seat) == 0));
            }
        }
    }
}

TEST_CASE("win chances agree with the whole game's tree at every move, for several players and rounds") {
    const auto [players, rounds] = GENERATE(table<int, int>({{1, 1}, {1, 3}, {2, 2}, {3, 1}}));
    check_against_tree({.holes = 4, .one_die = OneDie::total, .scoring = Scoring::count, .rounds = rounds},
                       players, 0);
}

// Without an outright win a knockout could go on for ever, and so would its tree.
TEST_CASE("the chances of a pub match agree with the whole game's tree at every move") {
    check_against_tree({.holes = 4, .one_die = OneDie::total, .knockout = 10, .shut_wins = true}, 2, 1);
    check_against_tree({.holes = 4, .scoring = Scoring::count, .rounds = 2, .shut_wins = true}, 3, 2);
    check_against_tree({.holes = 4, .rounds = 3, .shut_wins = true}, 1, 0);
}

TEST_CASE("the chances of a knockout agree with played matches, and with digits are simulated") {
    constexpr int games = 1500;
    const Scoring scoring = GENERATE(Scoring::sum, Scoring::digits);
    const Rules rules{.holes = 4,
                      .one_die = OneDie::total,
                      .scoring = scoring,
                      .knockout = 14,
                      .shut_wins = GENERATE(false, true)};
    const auto odds = EliminationOdds::solve(rules, 3).finish();
    elimination::Game start(rules, 3);
    for (const Move& move : std::vector<Move>{Roll{3, 4}, Pick{3}, Pick{4}, Roll{6, 6}, Roll{6, 6}}) {
        start.apply(move);
    }
    Random random(2);
    std::vector<double> wins(3);
    for (int played = 0; played < games; ++played) {
        elimination::Game game = start;
        while (!game.over()) {
            game.apply(game.picks().empty()
                           ? Move(roll(random.next(), 0, odds.best_dice(game.next_board().open())))
                           : best_peg_of(odds, game));
        }
        for (const int winner : game.winners()) {
            nth(wins, winner) += 1.0 / games;
        }
    }
    const Chances chances = odds.win_chances(start).finish();
    CHECK(chances.method == (scoring == Scoring::sum ? Method::exact : Method::simulated));
    for (int seat = 0; seat < 3; ++seat) {
        CHECK(nth(wins, seat) == test::near_share(nth(chances.by_seat, seat), games));
    }
}

TEST_CASE("an outright win in a thousand rounds goes a little more often to whoever starts") {
    const Rules rules{.holes = 9, .rounds = 1000, .shut_wins = true};
    const auto odds = EliminationOdds::solve(rules, 2).finish();
    const double clears = odds.outlook(Pegboard(rules)).win.value();
    CHECK(odds.win_chances({rules, 2}).finish().by_seat.at(0) == test::near(1 / (2 - clears)));
}

TEST_CASE("too many totals to add up are simulated, and say so") {
    const elimination::Rules rules{.scoring = elimination::Scoring::digits, .rounds = 5};
    const Chances chances = EliminationOdds::solve(rules, 2).finish().win_chances({rules, 2}).finish();
    CHECK(chances.method == Method::simulated);
    CHECK(chances.by_seat.at(0) == test::near(0.5, 0.02));
    CHECK(chances.by_seat.at(1) == test::near(0.5, 0.02));
}

TEST_CASE("the chances of a long match take many steps, and are the same") {
    const Rules rules{.rounds = 500};
    const EliminationOdds odds(rules, Aim::lowest_score);
    const auto chances = [&] { return odds.win_chances({rules, 4}); };
    const Chances first = test::stepped(chances);
    CHECK(first.by_seat == chances().finish().by_seat);
}

TEST_CASE("equal seats get equal chances") {
    const Rules rules{.scoring = GENERATE(Scoring::sum, Scoring::digits), .rounds = 300};
    const Chances chances = EliminationOdds(rules, Aim::lowest_score).win_chances({rules, 10}).finish();
    CHECK(chances.method == (rules.scoring == Scoring::sum ? Method::exact : Method::simulated));
    CHECK(std::ranges::count(chances.by_seat, chances.by_seat.front()) == 10);
    CHECK(chances.by_seat.front() == test::near(0.1, 0.001));
}

TEST_CASE("win chances are those of real games between the computer's levels") {
    constexpr int games = 3000;
    const Rules rules{.holes = 9, .one_die = OneDie::high, .most_pegs = 3, .rounds = 2};
    const Brains brains{Brain::easy, Brain::clever, Brain::perfect};
    const SharedSolver solver = test::solved<Game>(rules, 3);
    std::vector<double> shares(3);
    Match start(test::SetupOf<Game>{rules, plain_seats(3)}, {});
    start.play(Roll{4, 5});
    for (Seed seed = 0; seed < games; ++seed) {
        AnyGame game = start.game();
        for (unsigned move = 0; !game.over(); ++move) {
            const Brain brain = nth(brains, game.to_move());
            const Decision decision = brain == Brain::perfect
                                          ? solver->best(game)
                                          : info().decide(game, brain, Random::stream(seed + games, move));
            const auto* dice = std::get_if<Dice>(&decision);
            game.apply(dice != nullptr ? Move(roll(seed, move, *dice)) : std::get<Pick>(decision));
        }
        for (const int winner : game.winners()) {
            nth(shares, winner) += 1.0 / games;
        }
    }
    const Chances chances = solver->win_chances(start.game(), brains).finish();
    CHECK(chances.method == Method::exact);
    CHECK(chances.by_seat[0] < solver->win_chances(start.game(), {}).finish().by_seat[0] - 0.1);
    for (std::size_t seat = 0; seat < shares.size(); ++seat) {
        CHECK(chances.by_seat[seat] == test::near_share(shares[seat], games));
    }
}

} // namespace
} // namespace pegs::elimination::odds
