#include "games/snakes/odds/generator.hpp"

#include "games/snakes/odds/simulator.hpp"
#include "rules/snakes/obstacle.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace pegs::snakes::odds {
namespace {

BoardWish small_wish(snakes::Rules rules, int players, double rounds) {
    rules.board = {"Wished", 36, 6, {}};
    return {.rules = rules, .players = players, .ladders = 3, .snakes = 4, .rounds = rounds, .seed = 7};
}

void check_well_formed(const snakes::Rules& rules, const BoardWish& wish) {
    const std::vector<snakes::Jump> jumps = rules.board.jumps();
    CHECK(std::ranges::count_if(jumps, &snakes::Jump::is_ladder) == wish.ladders);
    CHECK(std::ssize(jumps) == wish.ladders + wish.snakes);
    std::set<int> ends;
    for (const snakes::Jump jump : jumps) {
        ends.insert({jump.from, jump.to});
        CHECK((jump.from - 1) / rules.board.columns() != (jump.to - 1) / rules.board.columns());
    }
    CHECK(ends.size() == 2 * jumps.size());
    CHECK(snakes::reach(rules).traps.empty());
    CHECK(snakes::reach(rules).idle_jumps.empty());
}

TEST_CASE("A generated board is well formed, and simulated games on it last as long as was wished") {
    for (const BoardWish& wish :
         {small_wish({}, 2, 9), small_wish({.finish = snakes::Finish::exact}, 1, 18),
          small_wish({.dice = {1, 6}, .start = 0, .enter = snakes::Enter::six}, 4, 14),
          small_wish({.finish = snakes::Finish::pass, .bump = true}, 3, 4),
          small_wish({.dice = {2, 3}, .choose = true}, 2, 6)}) {
        CAPTURE(*wish.rounds);
        const auto found = generate(wish).finish();
        REQUIRE(found);
        CHECK(found->met);
        snakes::Rules rules = wish.rules;
        rules.board = found->board;
        check_well_formed(rules, wish);
        const double rounds =
            simulate(SnakesOdds::solve(rules, wish.players).finish(), {rules, wish.players}, {40'000, 5, 1})
                .finish()
                .mean_rounds();
        CHECK(std::abs(rounds / *wish.rounds - 1) < 0.02);
    }
}

TEST_CASE("A seed names one generated board") {
    BoardWish wish = small_wish({}, 2, 9);
    const std::vector<snakes::Jump> pinned{{3, 15}, {7, 19}, {12, 2}, {21, 8}, {25, 13}, {28, 34}, {32, 29}};
    CHECK(generate(wish).finish().value().board.jumps() == pinned);
    ++wish.seed;
    CHECK(generate(wish).finish().value().board.jumps() != pinned);
}

TEST_CASE("A long game's snakes are spread over the rows") {
    const GeneratedBoard found =
        generate({.ladders = 8, .snakes = 8, .rounds = 60, .seed = 1}).finish().value();
    CHECK(found.met);
    std::multiset<int> rows;
    for (const snakes::Jump jump : found.board.jumps()) {
        if (!jump.is_ladder()) {
            rows.insert((jump.from - 1) / 10);
            CHECK(rows.count((jump.from - 1) / 10) <= 2);
        }
    }
}

TEST_CASE("A search that stalls starts afresh") {
    CHECK(generate({.rules = {.choose = true}, .ladders = 8, .snakes = 8, .rounds = 15, .seed = 1})
              .finish()
              .value()
              .met);
}

TEST_CASE("A wish that cannot be met gives the nearest board") {
    BoardWish wish = small_wish({}, 1, 0.5);
    const GeneratedBoard shortest = generate(wish).finish().value();
    CHECK_FALSE(shortest.met);
    CHECK(shortest.rounds > 1);

    wish.ladders = 30;
    wish.rounds.reset();
    const GeneratedBoard thinned = generate(wish).finish().value();
    CHECK(thinned.thinned);
    CHECK_FALSE(thinned.met);

    wish.rules.dice = {2, 20};
    CHECK_FALSE(generate(wish).finish());
}

} // namespace
} // namespace pegs::snakes::odds
