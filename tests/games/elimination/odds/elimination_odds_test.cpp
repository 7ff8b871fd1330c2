#include "games/elimination/odds/elimination_odds.hpp"

#include "games/elimination/odds/analysis.hpp"
#include "support/near.hpp"

namespace pegs::elimination::odds {
namespace {

using elimination::Holes;
using elimination::OneDie;
using elimination::Pegboard;
using elimination::Scoring;
using elimination::Status;

/// Tries every throw and every single peg on the real pegboard, and checks the solver at each on the way.
class BruteForce {
public:
    explicit BruteForce(const elimination::Rules& rules)
        : to_win_(rules, Aim::win), for_score_(rules, Aim::lowest_score) {}

    /// The best of each, which may need different play.
    struct Best {
        double win = 0;
        double score = 1e300;
    };

    Best search(const Pegboard& board) {
        Best best{board.status() == Status::won ? 1.0 : 0.0, static_cast<double>(board.score())};
        if (!board.finished()) {
            best = board.status() == Status::roll ? best_throw(board) : best_peg(board);
        }
        const double win_error = std::abs(to_win_.outlook(board).win.value() - best.win);
        const double score_error =
            std::abs(for_score_.outlook(board).expected_score - best.score) / (1 + best.score);
        worst_error_ = std::max({worst_error_, win_error, score_error});
        return best;
    }

    double worst_error() const { return worst_error_; }

private:
    Best after(Pegboard board, const Move& move) {
        board.apply(move);
        return search(board);
    }

    Best best_peg(const Pegboard& board) {
        Best best;
        for (const int hole : board.open().list()) {
            if (!board.check(Pick{hole})) {
                const Best next = after(board, Pick{hole});
                best = {std::max(best.win, next.win), std::min(best.score, next.score)};
            }
        }
        return best;
    }

    Best best_throw(const Pegboard& board) {
        if (const auto found = known_.find(board.open().bits()); found != known_.end()) {
            return found->second;
        }
        Best best;
        for (const Dice dice : elimination::dice_for(board.rules(), board.open())) {
            const std::vector<Roll> rolls = every_roll(dice);
            Best mean{0, 0};
            for (const Roll& roll : rolls) {
                const Best next = after(board, roll);
                mean.win += next.win / static_cast<double>(rolls.size());
                mean.score += next.score / static_cast<double>(rolls.size());
            }
            best = {std::max(best.win, mean.win), std::min(best.score, mean.score)};
        }
        return known_[board.open().bits()] = best;
    }

    EliminationOdds to_win_;
    EliminationOdds for_score_;
    std::map<unsigned, Best> known_;
    double worst_error_ = 0;
};

TEST_CASE("Elimination has its known figures") {
    const auto [holes, one_die, chance, exactly, score] =
        GENERATE(table<int, OneDie, double, std::string, double>({
            {10, OneDie::never, 0.040438030, "594167327/14693280768", 16.645721362},
            {10, OneDie::total, 0.053824961, "4217948047/78364164096", 16.577890024},
            {9, OneDie::never, 0.071431622, "466473281/6530347008", 11.157508444},
            {9, OneDie::total, 0.097613716, "956177159/9795520512", 11.021120546},
            {9, OneDie::high, 0.097613716, "956177159/9795520512", 11.009208593},
            {12, OneDie::never, 0.003622181, "275901419419/76169967501312", 35.081420653},
        }));
    const Pegboard board({.holes = holes, .one_die = one_die});
    const Fraction win = EliminationOdds(board.rules(), Aim::win).outlook(board).win;
    CHECK(win.text() == exactly);
    CHECK(win.value() == test::near(chance));
    CHECK(EliminationOdds(board.rules(), Aim::lowest_score).outlook(board).expected_score ==
          test::near(score));
}

TEST_CASE(
    "every position agrees with brute force under each house rule, part of the way through a roll too") {
    const elimination::Rules rules{.holes = 7,
                                   .one_die = GENERATE(OneDie::never, OneDie::total, OneDie::high),
                                   .most_pegs = GENERATE(2, 3, 4, int{Holes::most}),
                                   .scoring = GENERATE(Scoring::sum, Scoring::count, Scoring::digits)};
    BruteForce brute(rules);
    brute.search(Pegboard(rules));
    CHECK(brute.worst_error() < 1e-12);
}

TEST_CASE("the ways to make a roll are ranked best first") {
    Pegboard board({}, {1, 2, 3});
    board.apply(Roll{1, 2});
    const std::vector<RatedWay> ways = EliminationOdds(board.rules(), Aim::win).rank(board);
    REQUIRE(ways.size() == 2);
    // Either leaves a 3 to throw, but with 1 and 2 open a double one still lowers the score.
    CHECK(ways[0].pegs == Holes{3});
    CHECK(ways[0].best);
    CHECK_FALSE(ways[1].best);
    CHECK(ways[0].outlook.win == Fraction{1, 18});
    CHECK(ways[1].outlook.win == Fraction{1, 18});
}

TEST_CASE("simulated boards agree with the solver, whatever the threads") {
    constexpr int games = 50'000;
    const Pegboard board({.holes = 9, .one_die = OneDie::high});
    const EliminationOdds odds(board.rules(), GENERATE(Aim::win, Aim::lowest_score));
    const EliminationTally tally = simulate(odds, board.open(), {games, 1, 1}).finish();
    CHECK(tally.mean_score() == test::near(odds.outlook(board).expected_score, 0.15));
    for (const auto& [score, chance] : odds.score_chances(board)) {
        const auto found = tally.games_by_score.find(score);
        const double count = found == tally.games_by_score.end() ? 0 : static_cast<double>(found->second);
        CHECK(count / games == test::near_share(chance, games));
    }
    CHECK(simulate(odds, board.open(), {games, 1, 5}).finish().games_by_score == tally.games_by_score);

    Job<EliminationTally> endless = simulate(odds, board.open(), {1'000'000'000'000, 1, 2});
    CHECK(endless.step());
}

} // namespace
} // namespace pegs::elimination::odds
