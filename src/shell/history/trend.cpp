#include "shell/history/pages.hpp"

#include "engine/words/words.hpp"
#include "ui/line_chart.hpp"

#include <numeric>

namespace pegs {
namespace {

using Scores = std::span<const std::int64_t>;

constexpr std::size_t most_charted = 40;

std::string mean_of(Scores scores) {
    return words::amount(std::accumulate(scores.begin(), scores.end(), 0.0) / count_of(scores));
}

ui::LineChart trend_chart(Scores scores, Colour colour) {
    const double top = ui::round_axis_top(static_cast<double>(std::ranges::max(scores)));
    const auto point = [&](int game) {
        return Point{game / (count_of(scores) - 1.0), static_cast<double>(nth(scores, game)) / top};
    };
    const auto level = [top](int half) {
        return ui::Tick{half / 2.0, std::to_string(std::lround(top * half / 2))};
    };
    return {{{tabulated(count_of(scores), point), colour, true}},
            {{0, tr("Earlier")}, {1, tr("Latest")}},
            tabulated(3, level)};
}

} // namespace

ui::Block trend(const store::PlayerStatistics& player, const GameInfo& game) {
    const auto found = player.lone_scores.find(player.latest_preset);
    if (player.seat.is_computer() || found == player.lone_scores.end() || found->second.size() < 2) {
        return {};
    }
    const Scores scores = Scores(found->second).last(std::min(most_charted, found->second.size()));
    const std::size_t half = scores.size() / 2;
    const std::string means =
        tr_n("The latest game scored {1}, and the one before {2}.",
             "The latest {0} games average {1}, and the {0} before them {2}.", static_cast<long>(half),
             mean_of(scores.last(half)), mean_of(scores.last(2 * half).first(half)));
    const ui::Block chart =
        ui::painted({200}, {130, 170},
                    [lines = trend_chart(scores, darker(token_colour(player.seat.token), 0.3))](
                        ui::Page& page, Rect box) { ui::line_chart(page, box, lines); });
    return ui::list_row(
               ui::column({ui::flow({ui::row({token_emblem(player.seat, 0.56),
                                              ui::name(player.seat.name, {theme::display(19)})},
                                             8)
                                         .grown(),
                                     ui::text(tr("{0} · {1}", game.value_name("preset", player.latest_preset),
                                                 tr("Score (lower is better)")),
                                              ui::small_print)},
                                    12),
                           ui::text(means), chart.read_as("").grown()},
                          4)
                   .padded(0, 6))
        .grown();
}

} // namespace pegs
