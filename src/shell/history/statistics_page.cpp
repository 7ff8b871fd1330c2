#include "shell/history/pages.hpp"

#include "engine/words/words.hpp"
#include "table/artwork.hpp"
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

/// Leaves in `row` the room for the figures.
Rect cut_player_part(Rect& row) {
    row = row.inset(12, 0);
    return row.cut_left(row.w * 0.26, 8);
}

void put_statistics_headings(ui::Page& page, Rect strip, const std::vector<StatisticsColumn>& columns) {
    ui::label(page, tr("Player"), cut_player_part(strip), {theme::bold(15), theme::teal});
    const int count = count_of(columns);
    for (int column = 0; column < count; ++column) {
        ui::paragraph(page, nth(columns, column).heading, strip.column(column, count, 8),
                      ui::centred(theme::bold(15), theme::teal));
    }
}

void put_statistics_cell(ui::Page& page, Rect box, const StatisticsCell& cell) {
    box = box.centred(box.w, 52);
    const Rect below = box.cut_bottom(20);
    ui::label(page, cell.figure, box, ui::centred(theme::bold(24)));
    if (cell.part) {
        ui::bar(page, below.centred(std::min(below.w - 16, 90.0), 9), *cell.part, theme::teal);
    } else if (!cell.remark.empty()) {
        ui::label(page, cell.remark, below, ui::centred(theme::body(15), theme::soft_ink));
    }
}

void put_statistics_player(ui::Page& page, Rect box, const Seat& seat) {
    put_token(page, seat.token, box.cut_left(44, 10).centre() + Point{0, 20}, 0.92);
    box = box.centred(box.w, 52);
    if (seat.is_computer()) {
        constexpr std::array levels{tr_later("Easy computer"), tr_later("Clever computer"),
                                    tr_later("Perfect computer")};
        Rect below = box.cut_bottom(20);
        ui::icon(page, "robot", below.cut_left(18, 6).centre(), 18, theme::soft_ink);
        ui::label(page, tr(levels.at(static_cast<std::size_t>(seat.brain) - 1)), below, ui::small_print);
    }
    ui::label(page, seat.name, box, {theme::display(22)});
}

void put_statistics_row(ui::Page& page, Rect row, const PlayerStatistics& player,
                        const std::vector<StatisticsColumn>& columns) {
    ui::list_row(page, row);
    put_statistics_player(page, cut_player_part(row), player.seat);
    const int count = count_of(columns);
    for (int column = 0; column < count; ++column) {
        const StatisticsCell cell = nth(columns, column).cell(player);
        page.read_as(tr("{0}: {1}", nth(columns, column).heading, cell.figure) + ' ' + cell.remark,
                     [&] { put_statistics_cell(page, row.column(column, count, 8), cell); });
    }
}

void put_no_statistics(ui::Page& page, Rect room) {
    room = room.centred(room.w, 190);
    put_trophy(page, room.cut_top(130, 10).centre(), 1);
    ui::paragraph(page, tr("No such game has been finished yet."), room, ui::centred(theme::display(24)));
}

} // namespace

ui::Option standing_option(Standing standing) {
    const std::array<ui::Option, 4> options{{{"statistics-fair", tr("Ordinary")},
                                             {"statistics-practice", tr("Practice")},
                                             {"statistics-own-dice", tr("Own dice")},
                                             {"statistics-scripted", tr("Scripted")}}};
    return options.at(static_cast<std::size_t>(standing));
}

void StatisticsPage::put(ui::Page& page, Rect room, const std::vector<store::Summary>& games) {
    take_list(games);
    if (!shown_) {
        shown_ = store::statistics(games, *game_, standing_);
    }
    const store::Statistics& shown = *shown_;
    Rect strip = room.cut_top(theme::finger, 6);
    put_games(page, strip.cut_left(520, 16));
    if (shown.unreviewed > 0) {
        ui::label(page, tr("Still to be reviewed: {0}", shown.unreviewed), strip.cut_bottom(20),
                  ui::flush_right(theme::body(15), theme::soft_ink));
    }
    ui::label(page, tr_n("{0} game", "{0} games", shown.games), strip, ui::flush_right(theme::display(22)));

    Rect footer = room.cut_bottom(theme::finger, 8);
    const Rect pager = footer.cut_right(260, 16);
    put_standings(page, footer);
    if (shown.players.empty()) {
        put_no_statistics(page, room);
        return;
    }
    const std::vector<StatisticsColumn> columns = statistics_columns(view_of(views_, *game_).look());
    page.read_as("", [&] { put_statistics_headings(page, room.cut_top(42), columns); });
    paging_.put(page, room, pager, count_of(shown.players), 70, [&](int item, Rect row) {
        put_statistics_row(page, row.inset(0, 3), nth(shown.players, item), columns);
    });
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

void StatisticsPage::put_games(ui::Page& page, Rect strip) {
    const auto options = mapped(views_, [](const auto& view) {
        return ui::Option{fmt::format("statistics-{}", view->info().id), view->info().title(),
                          view->look().icon};
    });
    const int chosen = place_of(views_, game_, [](const auto& view) { return &view->info(); });
    ui::segmented(page, strip, options, chosen,
                  [this](int option) { show(&views_.at(to_size(option))->info(), standing_); });
}

void StatisticsPage::put_standings(ui::Page& page, Rect strip) {
    if (standings_.size() == 1) {
        return;
    }
    const std::vector<ui::Option> options = mapped(standings_, standing_option);

    ui::segmented(page, strip.cut_left(std::min(strip.w, 165.0 * static_cast<double>(options.size()))),
                  options, place_of(standings_, standing_),
                  [this](int option) { show(game_, standings_.at(to_size(option))); });
}

void StatisticsPage::show(const GameInfo* game, Standing standing) {
    game_ = game;
    standing_ = standing;
    shown_.reset();
    paging_.reveal(0);
}

} // namespace pegs
