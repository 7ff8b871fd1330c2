#include "engine/words/words.hpp"
#include "games/snakes/info/info.hpp"
#include "games/snakes/odds/snakes_odds.hpp"
#include "games/snakes/workshop/figures.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::snakes {
namespace {

constexpr double report_line = 20;
constexpr double report_gap = 6;
constexpr ui::TextStyle report_text{theme::body(15)};
constexpr ui::TextStyle report_aside{theme::body(14), theme::soft_ink};

double report_height(const ui::Page& page, const std::string& text, double width) {
    return report_line * static_cast<double>(ui::wrap(page, text, report_text.font, width).size());
}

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
void put_worth(ui::Page& page, Rect box, const std::optional<odds::JumpWorth>& worth) {
    Rect room = ui::well(page, box, 12).inset(10, 3);
    if (!worth) {
        ui::paragraph(page, tr("Select a snake or a ladder to see what it adds or saves."), room,
                      report_aside);
        return;
    }
    ui::icon(page, worth->jump.is_ladder() ? "ladder" : "snake", room.cut_left(24, 8).centre(), 24,
             theme::teal);
    ui::paragraph(page, worth_in_words(*worth), room, {theme::bold(15)});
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

void put_unreachable(ui::Page& page, Rect& room, const std::vector<Jump>& jumps) {
    constexpr double sign = 20;
    const std::string text = unreachable_in_words(jumps);
    Rect row = room.cut_bottom(report_height(page, text, room.w - sign - report_gap), report_gap);
    put_fault_sign(page, SquareFault::unreachable, row.cut_left(sign, report_gap).centre(), sign);
    ui::paragraph(page, text, row, report_text);
}

void put_no_figures(ui::Page& page, Rect box, const std::string& headline, const std::string& reason) {
    ui::callout(page, box, true);
    Rect room = box.inset(12, 10);
    room = room.centred(room.w, std::min(room.h, 170.0));
    put_fault_sign(page, SquareFault::trap, room.cut_top(36, report_gap).centre(), 36);
    ui::label(page, headline, room.cut_top(28, report_gap), ui::centred(theme::bold(18)));
    ui::paragraph(page, reason, room, ui::centred(theme::body()), ui::Hang::top);
}

/// The bars that the sentence under the chart speaks of are the dark ones.
void put_spread(ui::Page& page, Rect box, const odds::Spread& spread) {
    const int count = count_of(spread.bars);
    const Rect axis = box.cut_bottom(18);
    ui::label(page, tr("1 round"), axis, report_aside);
    ui::label(page, tr_n("{0} round", "{0} rounds", count * spread.rounds_a_bar), axis,
              ui::flush_right(report_aside.font, report_aside.colour));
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

void put_length(ui::Page& page, Rect& room, const odds::BoardFigures& figures, int players, int pace) {
    const double minutes = words::minutes_for(figures.rolls, pace);
    const bool warns = minutes > words::longest_sitting;
    Rect top = room.cut_top(30);
    ui::icon(page, warns ? "warning" : "clock", top.cut_left(24, 8).centre(), 24,
             warns ? theme::red : theme::teal);
    ui::label(page, words::minutes_in_words(minutes), top, {theme::display(24)});
    ui::label(page, words::rounds_in_words(figures.rounds, figures.method), room.cut_top(24),
              {theme::bold(17)});
    ui::label(page,
              tr_n("For {0} player, at {1} seconds a roll", "For {0} players, at {1} seconds a roll", players,
                   pace),
              room.cut_top(report_line, report_gap), report_aside);
}

void put_board_figures(ui::Page& page, Rect room, const odds::BoardFigures& figures, int players, int pace) {
    constexpr double least_chart = 36;
    const auto put_sentence = [&](const std::string& text) {
        ui::paragraph(page, text, room.cut_bottom(report_height(page, text, room.w), 4), report_text);
    };
    put_length(page, room, figures, players, pace);
    if (players > 1) {
        put_sentence(edge_in_words(figures, players));
    }
    if (!figures.spread.bars.empty()) {
        put_sentence(spread_in_words(figures.spread));
        if (room.h >= least_chart) {
            put_spread(page, room, figures.spread);
        }
    }
}

} // namespace

void put_report(ui::Page& page, Rect box, const odds::BoardReport& report, const Rules& rules, int players,
                int pace) {
    put_worth(page, box.cut_bottom(48, report_gap), report.worth);
    if (!report.reach.idle_jumps.empty()) {
        put_unreachable(page, box, report.reach.idle_jumps);
    }
    if (report.figures) {
        put_board_figures(page, box, *report.figures, players, pace);
    } else if (report.obstacle) {
        put_no_figures(page, box, tr("This board cannot be played"), explain(*report.obstacle, rules));
    } else {
        put_no_figures(page, box, tr("Too long to finish"),
                       tr("A token would need over {0} turns.", std::lround(odds::most_expected_turns)));
    }
}

} // namespace pegs::snakes
