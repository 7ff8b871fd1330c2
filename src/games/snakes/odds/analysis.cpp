#include "games/snakes/odds/analysis.hpp"

#include "games/snakes/odds/sample.hpp"

#include <algorithm>

namespace pegs::snakes::odds {
namespace {

/// A share of so many games has a standard error of at most 0.001.
constexpr std::int64_t analysis_games = 250'000;
/// Enough for the shape of a histogram.
constexpr std::int64_t histogram_games = 50'000;
constexpr double analysis_rolls = 1.5e8;

/// Reports work as the part of a longer job that lies between `from` and `to`.
Watch analysis_part(const Watch& whole, double from, double to) {
    return {whole.stop, [&whole, from, to](double done) { whole.report(from + (to - from) * done); }};
}

void add_race(const SnakesOdds& odds, SnakesAnalysis& analysis, const Watch& watch) {
    const RaceResult race = odds.race().from_start(odds.players(), watch);
    analysis.method = odds.independent() && race.exact ? Method::exact : Method::estimated;
    analysis.ends_method = analysis.method;
    analysis.expected_rounds = odds.players() == 1 ? analysis.expected_turns : race.expected_rounds;
    analysis.win_chance_by_seat = odds.players() == 1 ? std::vector{1.0} : race.wins;
    analysis.ends_in_round = race.ends_in_round();
    analysis.late_chance = race.late_chance;
}

/// False if games are too long to simulate.
bool add_sample(const SnakesOdds& odds, SnakesAnalysis& analysis, const Watch& watch) {
    const Effort effort{odds.duel() != nullptr ? histogram_games : analysis_games, analysis_rolls,
                        core_count()};
    const auto tally = sample(odds, Game(odds.rules(), odds.players()), effort, watch);
    if (!tally) {
        return false;
    }
    analysis.method = Method::simulated;
    analysis.ends_method = Method::simulated;
    analysis.expected_rounds = tally->mean_rounds();
    analysis.win_chance_by_seat = tally->win_shares();
    analysis.ends_in_round.reserve(tally->ends_in_round.size());
    for (const std::int64_t games : tally->ends_in_round) {
        analysis.ends_in_round.push_back(static_cast<double>(games) / static_cast<double>(tally->games));
    }
    return true;
}

} // namespace

SnakesAnalysis analyse(const SnakesOdds& odds, const Watch& watch) {
    constexpr double past_median = 0.499;
    const LoneToken& lone = odds.lone();
    SnakesAnalysis analysis{
        .expected_rolls = lone.expected_rolls(),
        .expected_turns = lone.expected_turns(),
        .median_turns = odds.race().from_start(1, analysis_part(watch, 0, 0.3), past_median).median_rounds(),
        .fewest_rolls = lone.fewest_rolls(),
        .visits = lone.visits()};
    const double table_done = odds.duel() != nullptr ? 0.5 : 1;
    const Watch table_watch = analysis_part(watch, 0.3, table_done);
    const bool sampled = !odds.independent() && add_sample(odds, analysis, table_watch);
    if (!sampled) {
        add_race(odds, analysis, table_watch);
        analysis.bumps_ignored = odds.rules().bump && odds.players() > 1;
    }
    if (const Duel* duel = odds.duel()) {
        const double first = duel->win_chance(odds.rules().start, odds.rules().start, 0);
        const std::optional<double> rounds = duel->expected_rounds(analysis_part(watch, table_done, 1));
        analysis.method = rounds ? Method::exact : analysis.method;
        analysis.win_chance_by_seat = {first, 1 - first};
        analysis.expected_rounds = rounds.value_or(analysis.expected_rounds);
        analysis.bumps_ignored = analysis.bumps_ignored && !rounds;
        if (!sampled) {
            analysis.ends_in_round.clear();
        }
    }
    return analysis;
}

} // namespace pegs::snakes::odds
