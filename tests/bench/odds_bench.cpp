#include "comparison.hpp"
#include "engine/game_info.hpp"
#include "games/elimination/odds/elimination_odds.hpp"
#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/odds/simulator.hpp"
#include "plain_odds.hpp"

#include <thread>

namespace pegs::bench {
namespace {

constexpr int million_games = 1'000'000;

snakes::Rules classic_repeated(bool choose = false) {
    std::vector<snakes::Jump> jumps;
    for (int offset = 0; offset < snakes::Board::most_squares; offset += 100) {
        for (const snakes::Jump jump : snakes::classic_board().jumps()) {
            jumps.push_back({jump.from + offset, jump.to + offset});
        }
    }
    return {.board = {"Long", snakes::Board::most_squares, 100, jumps}, .choose = choose};
}

double analysed_turns(const snakes::Rules& rules) {
    return snakes::odds::analyse(snakes::odds::SnakesOdds::solve(rules, 2).finish()).finish().expected_turns;
}

double solve_big_box() {
    const elimination::Rules rules{.holes = 12};
    return elimination::odds::EliminationOdds(rules, Aim::win)
        .outlook(elimination::Pegboard(rules))
        .win.value();
}

double simulate_chutes() {
    const snakes::Rules rules{.board = snakes::chutes_board(),
                              .dice = {1, 6},
                              .start = 0,
                              .finish = snakes::Finish::exact,
                              .again = snakes::Again::never};
    const int threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return snakes::odds::simulate(snakes::odds::SnakesOdds::solve(rules, 1).finish(), {rules, 1},
                                  {million_games, 1, threads})
        .finish()
        .mean_rounds();
}

const bool elimination_added = compare({
    .title = "Solve 12-hole Elimination",
    .aim = "2 ms",
    .ours = solve_big_box,
    .plain = [] { return plain_elimination(12); },
});

const bool analysis_added = compare({
    .title = "Analyse the classic board",
    .aim = "1 ms",
    .ours =
        [] {
            return snakes::odds::analyse(snakes::odds::SnakesOdds::solve(snakes::Rules{}, 2).finish())
                .finish()
                .expected_rounds;
        },
    .plain = [] { return plain_rounds({}); },
});

const bool chutes_added = compare({
    .title = "A million lone games of Chutes",
    .aim = "50 ms",
    .ours = simulate_chutes,
    .plain = [] { return plain_chutes(million_games); },
});

const bool duel_added = compare({
    .title = "Solve two players who choose and bump",
    .aim = "1 s",
    .ours =
        [] {
            return snakes::odds::SnakesOdds::solve({.bump = true, .choose = true}, 2)
                .finish()
                .duel()
                ->win_chance(1, 1, 0);
        },
    .plain = [] { return plain_duel({.bump = true, .choose = true}); },
});

const bool long_board_added = compare({
    .title = "Analyse 10,000 squares",
    .aim = "5 s and 200 MB",
    .ours = [] { return analysed_turns(classic_repeated()); },
    .plain = [] { return plain_rolls(classic_repeated()); },
    .peak_memory = true,
});

const bool choices_added = compare({
    .title = "Analyse 10,000 squares with choices",
    .aim = "3 s",
    .ours = [] { return analysed_turns(classic_repeated(true)); },
    .plain = [] { return plain_turns(classic_repeated(true)); },
    .milliseconds_before = 1700,
});

snakes::Rules largest_rules() {
    snakes::Rules rules = classic_repeated(true);
    rules.dice = {3, 20};
    rules.third_roll = snakes::ThirdRoll::forfeit;
    return rules;
}

const bool largest_added = compare({
    .title = "Analyse 10,000 squares with choices, 3d20 and a void third roll",
    .aim = "5 s",
    .ours = [] { return analysed_turns(largest_rules()); },
    .peak_memory = true,
    .milliseconds_before = 10'700,
});

} // namespace
} // namespace pegs::bench
