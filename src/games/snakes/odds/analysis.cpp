#include "games/snakes/odds/analysis.hpp"

#include "games/snakes/odds/simulator.hpp"
#include "rules/snakes/editor.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pegs::snakes::odds {
namespace {

/// A share of so many games has a standard error of at most 0.001.
constexpr std::int64_t analysis_games = 250'000;
/// Enough for the shape of a histogram.
constexpr std::int64_t histogram_games = 50'000;
constexpr double analysis_rolls = 1.5e8;
constexpr double past_median = 0.499;
/// The games of a larger table are all but over before a lone token's median.
constexpr int most_players_past_median = 8;
constexpr double too_few_to_draw = 1e-7;

void add_race(SnakesAnalysis& analysis, const SnakesOdds& odds, const RaceResult& race) {
    analysis.method = odds.independent() && race.exact ? Method::exact : Method::estimated;
    analysis.expected_rounds = odds.players() == 1 ? analysis.expected_turns : race.expected_rounds;
    analysis.win_chance_by_seat = odds.players() == 1 ? std::vector{1.0} : race.wins;
    analysis.ends_in_round = race.ends_in_round();
    analysis.late_chance = race.late_chance;
    analysis.rough = !race.exact && odds.players() > 1 && odds.duel() == nullptr;
    analysis.bumps_ignored = odds.rules().bump && odds.players() > 1;
}

void add_sample(SnakesAnalysis& analysis, const SnakesTally& tally) {
    analysis.method = Method::simulated;
    analysis.games = tally.games;
    analysis.expected_rounds = tally.mean_rounds();
    analysis.win_chance_by_seat = tally.win_shares();
    analysis.ends_in_round = tally.shares(tally.ends_in_round);
}

/// One token's part in a race from the start. A table outlasts a round only if each of its tokens does.
RaceResult one_token_of(RaceResult race, int players) {
    const auto alone = [players](double all) { return std::pow(all, 1.0 / players); };
    double later = race.left;
    for (auto ends = race.early_ends.rbegin(); ends != race.early_ends.rend(); ++ends) {
        const double after = std::exchange(later, later + *ends);
        *ends = alone(later) - alone(after);
    }
    race.left = alone(race.left);
    race.late_chance = -std::expm1(std::log1p(-race.late_chance) / players);
    return race;
}

std::optional<std::int64_t> known_median(const RaceResult& race) {
    const std::int64_t median = race.median_rounds();
    return race.exact || median <= std::ssize(race.early_ends) ? std::optional(median) : std::nullopt;
}

std::int64_t round_by_which(double share, const std::vector<double>& ends_in_round) {
    std::int64_t round = 0;
    for (double ended = 0; ended < share && round < std::ssize(ends_in_round); ++round) {
        ended += nth(ends_in_round, round);
    }
    return round;
}

Spread spread_of(const std::vector<double>& ends_in_round, Method method) {
    constexpr std::int64_t most_bars = 30;
    const std::int64_t last = round_by_which(0.99, ends_in_round);
    Spread spread{.low = round_by_which(0.1, ends_in_round),
                  .high = round_by_which(0.9, ends_in_round),
                  .rounds_a_bar = std::max<std::int64_t>(1, (last + most_bars - 1) / most_bars),
                  .method = method};
    spread.bars.resize(to_size((last + spread.rounds_a_bar - 1) / spread.rounds_a_bar));
    const std::int64_t drawn =
        std::min<std::int64_t>(std::ssize(ends_in_round), std::ssize(spread.bars) * spread.rounds_a_bar);
    for (std::int64_t round = 0; round < drawn; ++round) {
        nth(spread.bars, round / spread.rounds_a_bar) += nth(ends_in_round, round);
    }
    return spread;
}

Job<BoardFigures> quick_figures(const Rules& rules, const LoneToken& lone, int players) {
    const Race apart = co_await Race::solve(lone);
    const RaceResult race = co_await apart.from_start(players);
    const bool may_meet = players > 1 && (rules.bump || rules.choose);
    const Method method = race.exact && !may_meet ? Method::exact : Method::estimated;
    co_return {.rounds = race.expected_rounds,
               .first_wins = race.wins.front(),
               .method = method,
               .spread = spread_of(race.ends_in_round(), method)};
}

Job<BoardFigures> full_figures(const Rules& rules, int players) {
    const SnakesOdds odds = co_await SnakesOdds::solve(rules, players);
    const SnakesAnalysis found = co_await analyse(odds);
    co_return {.rounds = found.expected_rounds,
               .first_wins = found.win_chance_by_seat.front(),
               .method = found.method,
               .spread = spread_of(found.ends_in_round, found.ends_method)};
}

JumpWorth worth_of(Jump jump, const BoardReport& with, const BoardReport& without) {
    using Kind = JumpWorth::Kind;
    if (!with.figures) {
        return {jump, without.figures ? Kind::spoils : Kind::no_cure};
    }
    if (!without.figures) {
        return {jump, Kind::needed};
    }
    return {jump, Kind::changes_length, with.figures->rounds - without.figures->rounds,
            std::max(with.figures->method, without.figures->method)};
}

Job<BoardReport> report_on_board(const Rules& rules, int players, Depth depth) {
    BoardReport report{.obstacle = snakes::find_obstacle(rules)};
    if (!report.obstacle || report.obstacle->kind != Obstacle::Kind::dice_too_large) {
        report.reach = snakes::reach(rules);
    }
    if (!report.obstacle) {
        report.figures = co_await board_figures(rules, players, depth);
    }
    co_return report;
}

} // namespace

bool tokens_meet(const SnakesOdds& odds) {
    return odds.duel() != nullptr || (odds.rules().bump && odds.players() > 1);
}

Job<SnakesAnalysis> analyse(const SnakesOdds& odds) {
    const LoneToken& lone = odds.lone();
    if (!lone.has_figures()) {
        co_return SnakesAnalysis{.too_long = true, .fewest_rolls = lone.fewest_rolls()};
    }
    SnakesAnalysis analysis{.expected_rolls = lone.expected_rolls(),
                            .expected_turns = lone.expected_turns(),
                            .fewest_rolls = lone.fewest_rolls(),
                            .visits = lone.visits()};
    const int players = odds.players();
    const bool meet = tokens_meet(odds);
    const bool own_race_for_median = meet || players > most_players_past_median;
    const double median_done = own_race_for_median ? 0.3 : 0;
    const double table_done = odds.duel() != nullptr ? 0.5 : 1;
    if (own_race_for_median) {
        const RaceResult alone = co_await odds.race().from_start(1, past_median).as_part(0, median_done);
        analysis.median_turns = known_median(alone);
    }
    std::optional<SnakesTally> tally;
    if (meet) {
        const Game start(odds.rules(), players);
        const Effort effort{odds.duel() != nullptr ? histogram_games : analysis_games, analysis_rolls,
                            core_count()};
        tally = co_await sample(odds, start, effort).as_part(median_done, table_done);
    }
    if (tally) {
        add_sample(analysis, *tally);
    } else {
        // One player's mean is known already, so the race is only for the chart.
        const double negligible = players == 1 ? too_few_to_draw : 0;
        const RaceResult race =
            co_await odds.race().from_start(players, negligible).as_part(median_done, table_done);
        add_race(analysis, odds, race);
        if (!own_race_for_median) {
            analysis.median_turns = known_median(one_token_of(race, players));
        }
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

Job<std::optional<BoardFigures>> board_figures(Rules rules, int players, Depth depth) {
    const LoneToken lone = co_await LoneToken::solve(rules);
    if (!lone.has_figures() || lone.expected_turns() > most_expected_turns) {
        co_return std::nullopt;
    }
    Job<BoardFigures> job =
        depth == Depth::quick ? quick_figures(rules, lone, players) : full_figures(rules, players);
    BoardFigures figures = co_await job;
    figures.rolls =
        players * lone.expected_rolls() * (rules.places ? 1 : figures.rounds / lone.expected_turns());
    figures.visits = lone.visits();
    co_return figures;
}

Job<BoardReport> report_on(Rules rules, int players, std::optional<Jump> jump, Depth depth) {
    BoardReport report = co_await report_on_board(rules, players, depth);
    if (!jump || std::ranges::count(rules.board.jumps(), *jump) == 0) {
        co_return report;
    }
    if (std::ranges::count(report.reach.idle_jumps, *jump) > 0) {
        report.worth = JumpWorth{*jump, JumpWorth::Kind::idle};
    } else {
        rules.board = snakes::edited(rules.board, jump, std::nullopt);
        const BoardReport without = co_await report_on_board(rules, players, depth);
        report.worth = worth_of(*jump, report, without);
    }
    co_return report;
}

} // namespace pegs::snakes::odds
