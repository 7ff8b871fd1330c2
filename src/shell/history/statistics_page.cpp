#include "shell/history/pages.hpp"

#include "engine/words/words.hpp"
#include "table/artwork.hpp"
#include "table/ending.hpp"
#include "ui/choices.hpp"

#include <algorithm>

namespace pegs {
namespace {

using store::PlayerStatistics;
using store::Standing;

constexpr std::string_view no_figure = "–";

/// A figure, with small words or a bar below it.
struct StatisticsCell {
    std::string figure{no_figure};
    std::string remark;
    std::optional<double> part;
};

/// A heading, and how to fill each player's cell under it.
struct StatisticsColumn {
    std::string heading;
    StatisticsCell (*cell)(const PlayerStatistics&);
};

StatisticsCell played_cell(const PlayerStatistics& player) {
    return {std::to_string(player.played)};
}

StatisticsCell won_cell(const PlayerStatistics& player) {
    return {.figure = std::to_string(player.won), .part = static_cast<double>(player.won) / player.played};
}

StatisticsCell best_cell(const PlayerStatistics& player) {
    return player.best ? StatisticsCell{std::to_string(*player.best)} : StatisticsCell{};
}

StatisticsCell streak_cell(const PlayerStatistics& player) {
    return {std::to_string(player.streak), tr("best: {0}", player.best_streak)};
}

StatisticsCell comeback_cell(const PlayerStatistics& player) {
    if (!player.comeback) {
        return {};
    }
    const bool simulated = player.comeback->simulated;
    return {words::percent(player.comeback->chance, simulated ? Method::simulated : Method::exact),
            simulated ? tr("simulated") : tr("chance to win")};
}

StatisticsCell best_play_cell(const PlayerStatistics& player) {
    if (player.choices == 0) {
        return {};
    }
    return {words::percent(static_cast<double>(player.best_choices) / player.choices),
            tr("{0} of {1}", player.best_choices, player.choices)};
}

std::vector<StatisticsColumn> statistics_columns(const GameLook& look) {
    std::vector<StatisticsColumn> columns{{tr("Played"), played_cell},
                                          {tr("Won"), won_cell},
                                          {tr(look.best_heading), best_cell},
                                          {tr("Wins in a row"), streak_cell},
                                          {tr("Biggest comeback"), comeback_cell}};
    if (look.rates_choices) {
        columns.push_back({tr("Best choices"), best_play_cell});
    }
    return columns;
}

ui::Block statistics_cell(const StatisticsColumn& column, const PlayerStatistics& player) {
    const StatisticsCell cell = column.cell(player);
    const ui::Block below = cell.part ? ui::bar(*cell.part, theme::teal, 9).padded(0, 4).centre()
                                      : ui::text(cell.remark, ui::centred(theme::body(14), theme::soft_ink));
    return ui::column({ui::text(column.heading, ui::centred(theme::bold(14), theme::teal)),
                       ui::line(cell.figure, ui::centred(theme::bold(24))), below})
        .read_as(tr("{0}: {1}", column.heading, cell.figure) + ' ' + cell.remark);
}

ui::Block statistics_row(const PlayerStatistics& player, const std::vector<StatisticsColumn>& columns) {
    constexpr std::array levels{tr_later("Easy computer"), tr_later("Clever computer"),
                                tr_later("Perfect computer")};
    const Seat& seat = player.seat;
    const ui::Block level =
        seat.is_computer()
            ? ui::text(tr(levels.at(static_cast<std::size_t>(seat.brain) - 1)), ui::small_print)
            : ui::Block();
    const ui::Block who = ui::row(
        {token_emblem(seat, 0.92), ui::column({ui::name(seat.name, {theme::display(22)}), level}).grown()},
        12);
    const ui::Block cells = ui::grid(
        mapped(columns, [&](const StatisticsColumn& column) { return statistics_cell(column, player); }), 8);
    return ui::list_row(ui::by_ems({{46, ui::row({who.sized({170, 220}), cells.grown()}, 12)},
                                    {0, ui::column({who, cells}, 6)}})
                            .padded(0, 4),
                        token_colour(seat.token));
}

/// Those who have won most stand highest.
ui::Block podium(std::vector<PlayerStatistics> players, Felt felt) {
    std::ranges::stable_sort(players, std::greater{}, &PlayerStatistics::won);
    const int most = std::max(1, players.front().won);
    const auto step = [&](int rank) -> PodiumStep {
        if (rank >= count_of(players)) {
            return {.height = 0.4};
        }
        const int won = nth(players, rank).won;
        return {nth(players, rank).seat, tr("{0}: {1}", tr("Won"), won), 1 - 0.4 * (most - won) / most};
    };
    const auto paint = [steps = tabulated(3, step)](ui::Page& page, Rect box) {
        put_podium(page, box, steps);
    };
    return on_felt(ui::painted({280}, {130}, paint).padded(10, 10).at_most({760, 440}).read_as(""), felt)
        .if_room();
}

} // namespace

ui::Option standing_option(Standing standing) {
    const std::array<ui::Option, 4> options{{{"statistics-fair", tr("Ordinary")},
                                             {"statistics-practice", tr("Practice")},
                                             {"statistics-own-dice", tr("Own dice")},
                                             {"statistics-scripted", tr("Scripted")}}};
    return options.at(static_cast<std::size_t>(standing));
}

ui::Block StatisticsPage::block(const std::vector<store::Summary>& games) {
    take_list(games);
    if (!shown_) {
        shown_ = store::statistics(games, *game_, standing_, people_);
    }
    const std::vector<PlayerStatistics>& players = shown_->players;
    const GameLook& look = view_of(views_, *game_).look();
    const auto row = [&players, columns = statistics_columns(look)](int item) {
        return statistics_row(nth(players, item), columns).tall({0, 104});
    };
    const ui::Block rest = players.empty()
                               ? empty_page(trophy_figure(), tr("No such game has been finished yet."), "")
                               : podium(players, look.felt);
    const ui::Blocks trends = tabulated(std::min(count_of(players), Seat::most_in_window),
                                        [&](int item) { return trend(nth(players, item), *game_); });
    return ui::scroll(
        fmt::format("statistics {} {}", game_->id, static_cast<int>(standing_)),
        ui::column({choices(),
                    ui::only_if(!players.empty(), practice_button(view_of(views_, *game_).practice())),
                    ui::list(count_of(players), row, 8), ui::column(trends, 8).grown(3), rest},
                   10));
}

void StatisticsPage::take_list(const std::vector<store::Summary>& games) {
    ListMark mark{games.data(), games.size(), games.empty() ? std::string() : games.front().file};
    if (mark == list_) {
        return;
    }
    const bool same_games =
        std::get<1>(mark) == std::get<1>(list_) && std::get<2>(mark) == std::get<2>(list_);
    list_ = std::move(mark);
    shown_.reset();
    if (same_games) {
        return; // Only reviews have come in, so the player's place is kept.
    }
    standings_ = {Standing::fair};
    for (const Standing apart : {Standing::practice, Standing::own_dice, Standing::scripted}) {
        if (std::ranges::find(games, apart, &store::Summary::standing) != games.end()) {
            standings_.push_back(apart);
        }
    }
    // It opens on the latest ordinary game, or failing that on the latest of any kind.
    auto latest = std::ranges::find(games, Standing::fair, &store::Summary::standing);
    latest = latest == games.end() ? games.begin() : latest;
    if (latest == games.end()) {
        show(game_, Standing::fair);
    } else {
        show(latest->game, latest->standing);
    }
}

ui::Block StatisticsPage::choices() {
    const auto options = mapped(views_, [](const auto& view) {
        return ui::Option{fmt::format("statistics-{}", view->info().id), view->info().title(),
                          view->look().icon};
    });
    const int chosen = place_of(views_, game_, [](const auto& view) { return &view->info(); });
    const ui::Block games =
        ui::segmented(options, chosen, [this](int option) { show(&nth(views_, option)->info(), standing_); });
    const ui::Block standings =
        ui::segmented(mapped(standings_, standing_option), place_of(standings_, standing_),
                      [this](int option) { show(game_, nth(standings_, option)); });
    const ui::Block count = ui::column(
        {ui::text(tr_n("{0} game", "{0} games", shown_->games), ui::flush_right(theme::display(22))),
         ui::only_if(shown_->unreviewed > 0, ui::text(tr("Still to be reviewed: {0}", shown_->unreviewed),
                                                      ui::flush_right(theme::body(15), theme::soft_ink)))});
    return ui::flow({games.wide({400}).grown(3),
                     ui::only_if(standings_.size() > 1, standings.wide({200}).grown(3)), count.grown()},
                    14);
}

void StatisticsPage::show(const GameInfo* game, Standing standing) {
    game_ = game;
    standing_ = standing;
    shown_.reset();
}

} // namespace pegs
