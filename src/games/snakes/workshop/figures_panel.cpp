#include "engine/words/words.hpp"
#include "games/snakes/info/info.hpp"
#include "games/snakes/odds/snakes_odds.hpp"
#include "games/snakes/workshop/figures.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::snakes {
namespace {

constexpr ui::TextStyle report_text{theme::body(15)};
constexpr ui::TextStyle report_aside{theme::body(14), theme::soft_ink};

std::string with_method(const std::string& sentence, Method method) {
    if (method == Method::exact) {
        return sentence;
    }
    return method == Method::simulated ? tr("{0} (Simulated.)", sentence) : tr("{0} (Estimated.)", sentence);
}

std::string change_in_words(const odds::JumpWorth& worth) {
    const auto [from, to] = worth.jump;
    if (std::abs(worth.rounds_added) < 0.1) {
        return tr("The jump from {0} to {1} hardly changes the length.", from, to);
    }
    const std::string rounds = words::amount(std::abs(worth.rounds_added));
    return worth.rounds_added > 0 ? tr("The jump from {0} to {1} adds {2} rounds.", from, to, rounds)
                                  : tr("The jump from {0} to {1} saves {2} rounds.", from, to, rounds);
}

std::string worth_in_words(const odds::JumpWorth& worth) {
    using Kind = odds::JumpWorth::Kind;
    const auto [from, to] = worth.jump;
    switch (worth.kind) {
    case Kind::idle:
        return tr("The jump from {0} to {1} is never taken, so it changes nothing.", from, to);
    case Kind::needed:
        return tr("Without the jump from {0} to {1}, the board could not be played.", from, to);
    case Kind::spoils:
        return tr("Without the jump from {0} to {1}, the board could be played.", from, to);
    case Kind::no_cure:
        return tr("Removing the jump from {0} to {1} would not mend the board.", from, to);
    case Kind::changes_length:
        break;
    }
    return with_method(change_in_words(worth), worth.method);
}

/// Its room is kept while nothing is selected, so that the figures above do not move.
ui::Block worth_card(const std::optional<odds::JumpWorth>& worth, const JumpWords& names) {
    return ui::well(worth ? ui::with_icon(names.of(worth->jump).icon, theme::teal,
                                          ui::text(worth_in_words(*worth), {theme::bold(14)}))
                          : ui::text(tr(names.select_prompt), report_aside))
        .tall({0, 54});
}

std::string unreachable_in_words(const std::vector<Jump>& jumps) {
    const Jump first = jumps.front();
    if (jumps.size() == 1) {
        return tr("No move reaches the jump from {0} to {1}.", first.from, first.to);
    }
    return tr_n("No move reaches the jump from {1} to {2}, or {0} other.",
                "No move reaches the jump from {1} to {2}, or {0} others.", std::ssize(jumps) - 1, first.from,
                first.to);
}

ui::Block signed_with(SquareFault fault, const ui::Block& words) {
    const ui::Block sign = ui::emblem({24, 24}, [fault](ui::Page& page, Point centre, double scale) {
        put_fault_sign(page, fault, centre, 24 * scale);
    });
    return ui::row({sign, words.grown()}, 10);
}

ui::Block no_figures(const std::string& headline, const std::string& reason) {
    return ui::well(
        ui::column({signed_with(SquareFault::trap, ui::text(headline, {theme::bold(18)})), ui::text(reason)},
                   6)
            .middle(),
        true);
}

/// The bars that the sentence under the chart speaks of are the dark ones.
void put_spread(ui::Page& page, Rect box, const odds::Spread& spread) {
    const int count = count_of(spread.bars);
    page.draw(ui::Panel{.box = box.cut_bottom(1.5), .fill = theme::soft_ink});
    const double tallest = std::ranges::max(spread.bars);
    for (int bar = 0; bar < count; ++bar) {
        const bool usual =
            (bar + 1) * spread.rounds_a_bar >= spread.low && bar * spread.rounds_a_bar < spread.high;
        page.draw(
            ui::Panel{.box = box.column(bar, count, 2).cut_bottom(box.h * nth(spread.bars, bar) / tallest),
                      .fill = usual ? theme::teal : theme::paper_edge});
    }
}

std::string spread_in_words(const odds::Spread& spread) {
    return with_method(spread.low == spread.high
                           ? tr_n("Most games take {0} round.", "Most games take {0} rounds.", spread.low)
                           : tr("8 games in 10 take {0} to {1} rounds.", spread.low, spread.high),
                       spread.method);
}

std::string edge_in_words(const odds::BoardFigures& figures, int players) {
    return with_method(tr("The first player wins {0}% of games. An even share is {1}%.",
                          words::decimal(100 * figures.first_wins), words::decimal(100.0 / players)),
                       figures.method);
}

ui::Block spread_chart(const odds::Spread& spread) {
    const auto rounds = count_of(spread.bars) * spread.rounds_a_bar;
    return ui::column({ui::painted({}, {16, 60},
                                   [spread](ui::Page& page, Rect box) { put_spread(page, box, spread); })
                           .grown(),
                       ui::row({ui::text(tr("1 round"), report_aside).grown(),
                                ui::text(tr_n("{0} round", "{0} rounds", rounds), report_aside)},
                               8),
                       ui::text(spread_in_words(spread), report_text)})
        .grown();
}

ui::Block board_figures(const odds::BoardFigures& figures, int players, int pace) {
    const double minutes = words::minutes_for(figures.rolls, pace);
    const bool warns = minutes > words::longest_sitting;
    return ui::column({ui::with_icon(warns ? "warning" : "clock", warns ? theme::red : theme::teal,
                                     ui::text(words::minutes_in_words(minutes), {theme::display(24)})),
                       ui::text(words::rounds_in_words(figures.rounds, figures.method), {theme::bold(17)}),
                       ui::text(tr_n("For {0} player, at {1} seconds a roll",
                                     "For {0} players, at {1} seconds a roll", players, pace),
                                report_aside),
                       figures.spread.bars.empty() ? ui::spring() : spread_chart(figures.spread),
                       ui::only_if(players > 1, ui::text(edge_in_words(figures, players), report_text))},
                      2);
}

} // namespace

ui::Block report_panel(const odds::BoardReport& report, const Rules& rules, int players, int pace,
                       const JumpWords& names) {
    ui::Block figures = no_figures(tr("Too long to finish"), tr("A token would need over {0} turns.",
                                                                std::lround(odds::most_expected_turns)));
    if (report.figures) {
        figures = board_figures(*report.figures, players, pace);
    } else if (report.obstacle) {
        figures = no_figures(tr("This board cannot be played"), explain(*report.obstacle, rules));
    }
    const std::vector<Jump>& idle = report.reach.idle_jumps;
    return ui::column({figures.grown(),
                       idle.empty() ? ui::Block()
                                    : signed_with(SquareFault::unreachable,
                                                  ui::text(unreachable_in_words(idle), report_text)),
                       worth_card(report.worth, names)},
                      6);
}

} // namespace pegs::snakes
