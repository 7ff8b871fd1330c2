#include "shell/setup/forecast.hpp"

#include "base/watch.hpp"
#include "engine/words/length.hpp"
#include "engine/words/odds.hpp"
#include "games/elimination/odds/elimination_odds.hpp"
#include "games/snakes/odds/report.hpp"
#include "games/snakes/odds/snakes_odds.hpp"
#include "games/snakes/words.hpp"
#include "ui/widgets.hpp"

namespace pegs {
namespace {

Prospect foresee(const snakes::Rules& rules, int players, const Watch& watch) {
    const auto found = watch.follow(snakes::odds::board_figures(rules, players, snakes::odds::Depth::full));
    if (!found) {
        return EndlessForecast{};
    }
    return LengthForecast{found->rounds, words::minutes_for(found->rolls), found->method};
}

Prospect foresee(const elimination::Rules& rules, int players, const Watch& watch) {
    const elimination::odds::EliminationOdds solver =
        watch.follow(elimination::odds::EliminationOdds::solve(rules, players));
    const elimination::odds::Outlook fresh = solver.outlook(elimination::Pegboard(rules));
    return ScoreForecast{solver.aim(), fresh.win.value(), fresh.expected_score,
                         words::minutes_for(solver.expected_rolls() * players * rules.rounds)};
}

/// A forecast in words.
struct ForecastLines {
    std::string headline;
    std::string detail;
    bool warns = false;
};

ForecastLines lines_under_length(double minutes, const std::string& detail) {
    return {words::minutes_in_words(minutes), detail, minutes > words::longest_sitting};
}

ForecastLines forecast_lines(const LengthForecast& length) {
    return lines_under_length(length.minutes, words::rounds_in_words(length.rounds, length.method));
}

ForecastLines forecast_lines(const EndlessForecast& /*endless*/) {
    return {tr("Too long to finish"),
            tr("A token would need over {0} turns. Try another board or other rules.",
               std::lround(snakes::odds::most_expected_turns)),
            true};
}

ForecastLines forecast_lines(const ScoreForecast& forecast) {
    return lines_under_length(
        forecast.minutes,
        forecast.aim == Aim::win
            ? tr("Chance to win: {0} at best", words::percent(forecast.win_chance))
            : tr("Expected score: {0} a board, with the best play", words::amount(forecast.score)));
}

void put_forecast_lines(ui::Page& page, Rect box, const ForecastLines& lines) {
    namespace theme = ui::theme;
    ui::callout(page, box, lines.warns);
    Rect room = box.inset(10, 6);
    const bool wraps = page.width(lines.detail, theme::body(15)) > room.w;
    room = room.centred(room.w, wraps ? room.h : 50);
    Rect top = room.cut_top(28);
    if (lines.warns) {
        top = top.centred(std::min(top.w, page.width(lines.headline, theme::bold(18)) + 30), top.h);
        ui::icon(page, "warning", top.cut_left(22, 6).centre(), 22, theme::red);
    }
    ui::label(page, lines.headline, top, {theme::bold(18), theme::ink, ui::Align::centre});
    ui::paragraph(page, lines.detail, room, {theme::body(15), theme::soft_ink, ui::Align::centre});
}

} // namespace

template <DiceGame Game>
void Forecast<Game>::put(ui::Page& page, Rect box, Worker& worker, const Setup<Game>& setup) {
    if (setup.rules != rules_ || std::ssize(setup.seats) != players_) {
        rules_ = setup.rules;
        players_ = static_cast<int>(setup.seats.size());
        prospect_ = worker.start([rules = rules_, players = players_](const std::stop_token& stop) {
            return foresee(rules, players, {stop});
        });
    }
    const Prospect* found = prospect_.result();
    put_forecast_lines(page, box,
                       found != nullptr
                           ? std::visit([](const auto& kind) { return forecast_lines(kind); }, *found)
                           : ForecastLines{tr("Working it out…"), tr("You can play at once.")});
}

template class Forecast<snakes::Game>;
template class Forecast<elimination::Game>;

} // namespace pegs
