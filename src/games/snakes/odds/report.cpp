#include "games/snakes/odds/report.hpp"

#include "games/snakes/odds/analysis.hpp"
#include "rules/snakes/editor.hpp"

#include <algorithm>

namespace pegs::snakes::odds {
namespace {

long round_by_which(double share, const std::vector<double>& ends_in_round) {
    long round = 0;
    for (double ended = 0; ended < share && round < std::ssize(ends_in_round); ++round) {
        ended += ends_in_round[round];
    }
    return round;
}

Spread spread_of(const std::vector<double>& ends_in_round, Method method) {
    constexpr long most_bars = 30;
    const long last = round_by_which(0.99, ends_in_round);
    Spread spread{.low = round_by_which(0.1, ends_in_round),
                  .high = round_by_which(0.9, ends_in_round),
                  .rounds_a_bar = std::max(1L, (last + most_bars - 1) / most_bars),
                  .method = method};
    spread.bars.resize((last + spread.rounds_a_bar - 1) / spread.rounds_a_bar);
    const long drawn = std::min(std::ssize(ends_in_round), std::ssize(spread.bars) * spread.rounds_a_bar);
    for (long round = 0; round < drawn; ++round) {
        spread.bars[round / spread.rounds_a_bar] += ends_in_round[round];
    }
    return spread;
}

BoardFigures quick_figures(const Rules& rules, const LoneToken& lone, int players, const Watch& watch) {
    const RaceResult race = Race(lone, watch).from_start(players, watch);
    const bool may_meet = players > 1 && (rules.bump || rules.choose);
    const Method method = race.exact && !may_meet ? Method::exact : Method::estimated;
    return {.rounds = race.expected_rounds,
            .first_wins = race.wins.front(),
            .method = method,
            .spread = spread_of(race.ends_in_round(), method)};
}

BoardFigures full_figures(const Rules& rules, int players, const Watch& watch) {
    const SnakesAnalysis found = analyse(SnakesOdds(rules, players, watch), watch);
    return {.rounds = found.expected_rounds,
            .first_wins = found.win_chance_by_seat.front(),
            .method = found.method,
            .spread = spread_of(found.ends_in_round, found.ends_method)};
}

Rules without_jump(Rules rules, Jump jump) {
    rules.board = snakes::edited(rules.board, jump, std::nullopt);
    return rules;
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

BoardReport report_on_board(const Rules& rules, int players, Depth depth, const Watch& watch) {
    BoardReport report{.obstacle = snakes::find_obstacle(rules)};
    if (!report.obstacle || report.obstacle->kind != Obstacle::Kind::dice_too_large) {
        report.reach = snakes::reach(rules);
    }
    if (!report.obstacle) {
        report.figures = board_figures(rules, players, depth, watch);
    }
    return report;
}

} // namespace

std::optional<BoardFigures> board_figures(const Rules& rules, int players, Depth depth, const Watch& watch) {
    const LoneToken lone(rules, watch);
    if (lone.expected_turns() > most_expected_turns) {
        return std::nullopt;
    }
    BoardFigures figures = depth == Depth::quick ? quick_figures(rules, lone, players, watch)
                                                 : full_figures(rules, players, watch);
    figures.rolls = figures.rounds * players * lone.expected_rolls() / lone.expected_turns();
    figures.visits = lone.visits();
    return figures;
}

BoardReport report_on(const Rules& rules, int players, std::optional<Jump> jump, Depth depth,
                      const Watch& watch) {
    BoardReport report = report_on_board(rules, players, depth, watch);
    if (!jump || std::ranges::count(rules.board.jumps(), *jump) == 0) {
        return report;
    }
    if (std::ranges::count(report.reach.idle_jumps, *jump) > 0) {
        report.worth = JumpWorth{*jump, JumpWorth::Kind::idle};
    } else {
        const BoardReport without = report_on_board(without_jump(rules, *jump), players, depth, watch);
        report.worth = worth_of(*jump, report, without);
    }
    return report;
}

} // namespace pegs::snakes::odds
