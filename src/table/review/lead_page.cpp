#include "table/review/review.hpp"

#include "engine/words/words.hpp"
#include "table/artwork.hpp"
#include "ui/line_chart.hpp"
#include "ui/widgets.hpp"

namespace pegs {
namespace {

/// A lone player's chance says little, unless the aim is to win.
bool plots_chances(const Reviewed& game) {
    return game.seats.size() > 1 || game.review.aim == Aim::win;
}

double plotted_value(const Reviewed& game, const Moment& moment, int seat) {
    return plots_chances(game) ? 100 * nth(moment.chances.by_seat, seat) : moment.progress;
}

std::string lead_caption(const Reviewed& game) {
    if (!plots_chances(game)) {
        return tr(game.progress_caption);
    }
    return words::chance_heading(game.review.method, game.review.with_ties());
}

void put_line_badge(ui::Page& page, const Seat& seat, Point at) {
    ui::disc(page, at, 40, white, darker(token_colour(seat.token), 0.15), 2.5);
    put_token(page, seat, at + Point{0, 12}, 0.58);
}

ui::LineChart lead_chart(const Reviewed& game) {
    const std::vector<Moment>& moments = game.review.moments;
    const std::size_t moves = moments.back().moves;
    ui::LineChart chart{.across = {{0, tr("Start")},
                                   {1, tr_n("After {0} move", "After {0} moves", static_cast<long>(moves))}}};
    double highest = 0;
    for (int seat = 0; seat < std::ssize(game.seats); ++seat) {
        const Seat& player = nth(game.seats, seat);
        ui::Series line{.colour = darker(token_colour(player.token), 0.3),
                        .bold = game.seats.size() == 1 || std::ranges::count(game.winners, seat) > 0,
                        .badge = [player](ui::Page& page, Point at) { put_line_badge(page, player, at); }};
        line.points.reserve(moments.size());
        for (const Moment& moment : moments) {
            line.points.push_back({static_cast<double>(moment.moves) / static_cast<double>(moves),
                                   plotted_value(game, moment, seat)});
            highest = std::max(highest, line.points.back().y);
        }
        chart.lines.push_back(std::move(line));
    }
    const double top = ui::round_axis_top(plots_chances(game) ? std::min(highest, 100.0) : highest);
    for (ui::Series& line : chart.lines) {
        for (Point& point : line.points) {
            point.y /= top;
        }
    }
    for (const double part : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const long long value = std::llround(part * top);
        chart.up.push_back({part, plots_chances(game) ? tr("{0}%", value) : std::to_string(value)});
    }
    return chart;
}

ui::Block key_entry(const Reviewed& game, int seat) {
    const bool won = std::ranges::count(game.winners, seat) > 0;
    double peak = 0;
    for (const Moment& moment : game.review.moments) {
        peak = std::max(peak, nth(moment.chances.by_seat, seat));
    }
    return ui::list_row(
        ui::row({token_emblem(nth(game.seats, seat)),
                 ui::column(
                     {ui::name(words::player_name(game.seats, seat), {theme::bold(17)}),
                      ui::line(won ? tr("Winner") : tr("Peak: {0}", words::percent(peak, game.review.method)),
                               ui::small_print)})
                     .grown()},
                10),
        won ? std::optional(theme::gold) : std::nullopt);
}

} // namespace

ui::Block lead_page(const ui::Page& page, const Reviewed& game) {
    const int players = count_of(game.seats);
    const ui::Block chart =
        ui::painted({200}, {130 * page.text_scale(), 300},
                    [lines = lead_chart(game)](ui::Page& on, Rect box) { ui::line_chart(on, box, lines); });
    return ui::column(
        {ui::text(words::game_story(game.review, game.match), {theme::display(24)}),
         ui::text(lead_caption(game), {theme::body(17), theme::soft_ink}), chart.read_as("").grown(),
         ui::grid(tabulated(players > 1 ? players : 0, std::bind_front(key_entry, game)), 8, 4)},
        10);
}

} // namespace pegs
