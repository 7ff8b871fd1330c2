#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/odds/boards.hpp"
#include "games/snakes/odds/generator.hpp"
#include "games/snakes/odds/simulator.hpp"
#include "support/stepped.hpp"

#include <set>

namespace pegs::snakes::odds {
namespace {

using test::stepped;

TEST_CASE("a duel is solved and analysed in many steps, to the same figures") {
    const Rules rules{.board = test::thirty_squares(), .bump = true, .choose = true};
    const SnakesOdds odds = stepped([&] { return SnakesOdds::solve(rules, 2); });
    const SnakesAnalysis whole = analyse(SnakesOdds::solve(rules, 2).finish()).finish();
    const SnakesAnalysis parts = stepped([&] { return analyse(odds); });
    CHECK(parts.win_chance_by_seat == whole.win_chance_by_seat);
    CHECK(parts.expected_rounds == whole.expected_rounds);
    CHECK(parts.ends_in_round == whole.ends_in_round);
}

TEST_CASE("a large board is reported on in many steps, to the same figures") {
    const auto report = [] {
        return report_on({.board = {"Long", 3000, 50, {{2900, 2800}}}}, 2, {}, Depth::quick);
    };
    CHECK(stepped(report).figures.value().rounds == report().finish().figures.value().rounds);
}

TEST_CASE("even one batch of long games takes many steps") {
    Rules rules = test::gauntlet(15);
    rules.bump = GENERATE(false, true);
    const SnakesOdds odds = SnakesOdds::solve(rules, 3).finish();
    const auto play = [&] { return simulate(odds, {rules, 3}, {40, 1, 1}); };
    CHECK(stepped(play).ends_in_round == play().finish().ends_in_round);
}

TEST_CASE("a board is generated in many steps, and is the same board") {
    const auto make = [] {
        return generate(
            {.rules = {.board = test::thirty_squares()}, .ladders = 3, .snakes = 3, .rounds = 9, .seed = 1});
    };
    CHECK(stepped(make).value().board.jumps() == make().finish().value().board.jumps());
}

TEST_CASE("the progress of a long job moves, and never back") {
    const auto check_moves = [](auto job) {
        std::set<int> tenths;
        bool rises = true;
        for (double before = 0; job.step(); before = job.done()) {
            rises = rises && job.done() >= before;
            tenths.insert(static_cast<int>(10 * job.done()));
        }
        CHECK(rises);
        CHECK(tenths.size() >= 4);
    };
    const Rules rules{.board = {"Long", 3000, 50, {{2900, 2800}}}, .dice = {3, 6}, .choose = true};
    const SnakesOdds odds = SnakesOdds::solve(rules, 1).finish();
    check_moves(LoneToken::solve(rules));
    check_moves(analyse(odds));
    check_moves(generate({.rounds = 40, .seed = 1}));
}

} // namespace
} // namespace pegs::snakes::odds
