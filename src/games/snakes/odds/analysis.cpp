#include "games/snakes/odds/analysis.hpp"

#include "games/snakes/odds/simulator.hpp"

#include <algorithm>

namespace pegs::snakes::odds {
namespace {

/// A share of so many games has a standard error of at most 0.001.
constexpr std::int64_t analysis_games = 250'000;
/// Enough for the shape of a histogram.
constexpr std::int64_t histogram_games = 50'000;
constexpr double analysis_rolls = 1.5e8;

void add_race(SnakesAnalysis& analysis, const SnakesOdds& odds, const RaceResult& race) {
    analysis.method = odds.independent() && race.exact ? Method::exact : Method::estimated;
    analysis.expected_rounds = odds.players() == 1 ? analysis.expected_turns : race.expected_rounds;
    analysis.win_chance_by_seat = odds.players() == 1 ? std::vector{1.0} : race.wins;
    analysis.ends_in_round = race.ends_in_round();
    analysis.late_chance = race.late_chance;
    analysis.bumps_ignored = odds.rules().bump && odds.players() > 1;
}

void add_sample(SnakesAnalysis& analysis, const SnakesTally& tally) {
    analysis.method = Method::simulated;
    analysis.expected_rounds = tally.mean_rounds();
    analysis.win_chance_by_seat = tally.win_shares();
    analysis.ends_in_round = tally.shares(tally.ends_in_round);
}

} // namespace

Job<SnakesAnalysis> analyse(const SnakesOdds& odds) {
    constexpr double past_median = 0.499;
    const LoneToken& lone = odds.lone();
    const RaceResult alone = co_await odds.race().from_start(1, past_median).as_part(0, 0.3);
    SnakesAnalysis analysis{.expected_rolls = lone.expected_rolls(),
                            .expected_turns = lone.expected_turns(),
                            .median_turns = alone.median_rounds(),
                            .fewest_rolls = lone.fewest_rolls(),
                            .visits = lone.visits()};
    const double table_done = odds.duel() != nullptr ? 0.5 : 1;
    std::optional<SnakesTally> tally;
    if (!odds.independent()) {
        const Game start(odds.rules(), odds.players());
        const Effort effort{odds.duel() != nullptr ? histogram_games : analysis_games, analysis_rolls,
                            core_count()};
        tally = co_await sample(odds, start, effort).as_part(0.3, table_done);
    }
    if (tally) {
        add_sample(analysis, *tally);
    } else {
        const RaceResult race = co_await odds.race().from_start(odds.players()).as_part(0.3, table_done);
        add_race(analysis, odds, race);
    }
    analysis.ends_method = analysis.method;
    if (const Duel* duel = odds.duel()) {
        const double first = duel->win_chance(odds.rules().start, odds.rules().start, 0);
        const std::optional<double> rounds = co_await duel->expected_rounds().as_part(table_done, 1);
        analysis.method = rounds ? Method::exact : analysis.method;
        analysis.win_chance_by_seat = {first, 1 - first};
        analysis.expected_rounds = rounds.value_or(analysis.expected_rounds);
        analysis.bumps_ignored = analysis.bumps_ignored && !rounds;
        if (!tally) {
            analysis.ends_in_round.clear();
        }
    }
    co_return analysis;
}

} // namespace pegs::snakes::odds
