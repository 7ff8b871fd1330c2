#include "games/snakes/odds/generator.hpp"

#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/odds/simulator.hpp"
#include "rules/snakes/obstacle.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <array>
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
    CHECK(rules.board.ladders() == wish.ladders.value_or(rules.board.ladders()));
    CHECK(rules.board.snakes() == wish.snakes.value_or(rules.board.snakes()));
    std::set<int> ends;
    for (const snakes::Jump jump : jumps) {
        ends.insert({jump.from, jump.to});
        CHECK((jump.from - 1) / rules.board.columns() != (jump.to - 1) / rules.board.columns());
    }
    CHECK(ends.size() == 2 * jumps.size());
    CHECK(snakes::reach(rules).traps.empty());
    CHECK(snakes::reach(rules).idle_jumps.empty());
}

Board granted(const BoardWish& wish) {
    const auto found = generate(wish).finish();
    REQUIRE(found);
    CHECK(found->met);
    Rules rules = wish.rules;
    rules.board = found->board;
    check_well_formed(rules, wish);
    const SnakesAnalysis analysis = analyse(SnakesOdds::solve(rules, wish.players).finish()).finish();
    CHECK(std::abs(analysis.expected_rounds / wish.rounds.value_or(analysis.expected_rounds) - 1) < 0.02);
    return rules.board;
}

/// Each third of the board has the start of some of the ladders, or of the snakes, and none has over half.
void check_spread(const Board& board, bool ladders) {
    std::array<int, 3> thirds{};
    for (const Jump jump : board.jumps()) {
        nth(thirds, 3 * (jump.from - 1) / board.squares()) += jump.is_ladder() == ladders ? 1 : 0;
    }
    CAPTURE(ladders, thirds);
    CHECK(std::ranges::min(thirds) > 0);
    CHECK(2 * std::ranges::max(thirds) <= (ladders ? board.ladders() : board.snakes()));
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
    const std::vector<snakes::Jump> pinned{{4, 7}, {12, 1}, {19, 31}, {21, 17}, {22, 35}, {24, 3}, {32, 28}};
    CHECK(generate(wish).finish().value().board.jumps() == pinned);
    ++wish.seed;
    CHECK(generate(wish).finish().value().board.jumps() != pinned);
}

TEST_CASE("Counts that are not given are chosen to suit the length") {
    const Rules thirty{.board = {"Wished", 30, 6, {}}};
    CHECK(granted({.rules = thirty, .rounds = 31.25, .seed = 1}).snakes() > usual_jumps(30));
    CHECK(granted({.rules = thirty, .ladders = 2, .rounds = 20, .seed = 1}).snakes() > usual_jumps(30));
    CHECK(granted({.snakes = 8, .rounds = 8, .seed = 1}).ladders() > usual_jumps(100));
    CHECK(granted({.seed = 1}).jumps().size() == 16);
}

TEST_CASE("Counts that are not given make room for those that are, and cover the dead ends") {
    CHECK(granted({.ladders = 40, .seed = 1}).snakes() < usual_jumps(100));
    const Rules rules{.board = {"Wished", 20, 5, {}}, .dice = {3, 6}, .finish = Finish::exact};
    CHECK(granted({.rules = rules, .seed = 1}).snakes() == 2);
}

TEST_CASE("Short and long wishes are met under every preset") {
    for (const auto& preset : presets<Rules>()) {
        for (const double rounds : {7.0, 30.0}) {
            CAPTURE(preset.id, rounds);
            BoardWish wish{.rules = preset.rules, .rounds = rounds, .seed = 1};
            wish.rules.board = {"Wished", 36, 6, {}};
            granted(wish);
        }
    }
}

TEST_CASE("Snakes and ladders are spread over the board, in short games and long") {
    const Seed seed = GENERATE(1U, 2U, 3U);
    const Board long_game = granted({.ladders = 8, .snakes = 8, .rounds = 35, .seed = seed});
    check_spread(long_game, false);
    check_spread(long_game, true);
    check_spread(granted({.rounds = 100, .seed = seed}), false);
    check_spread(granted({.rounds = 9, .seed = seed}), true);
}

TEST_CASE("A long game's snakes are spread over the rows") {
    const Board board = granted({.ladders = 8, .snakes = 8, .rounds = 60, .seed = GENERATE(1U, 2U, 3U)});
    std::multiset<int> rows;
    for (const snakes::Jump jump : board.jumps()) {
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
