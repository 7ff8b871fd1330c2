#include "games/elimination/view/parts.hpp"

#include "base/text.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {
namespace {

ui::Block medal(std::optional<int> place, double size) {
    return ui::emblem({size + 8, size + 3}, [place, size](ui::Page& page, Point centre, double scale) {
        const Rect box = Rect::around(centre, (size + 7) * scale, (size + 7) * scale);
        if (place) {
            ui::disc(page, centre, box.w, place == 1 ? theme::gold : theme::sand,
                     place == 1 ? theme::gold_edge : theme::paper_edge, 1.5);
            ui::inscribe(page, std::to_string(*place), box, ui::centred(theme::bold(0.8 * size * scale)));
        }
    });
}

std::optional<Colour> accent_of(const SeenGame& view, int player) {
    if (view.game.over()) {
        return std::ranges::count(view.game.winners(), player) > 0 ? std::optional(theme::gold)
                                                                   : std::nullopt;
    }
    return player == view.owner ? std::optional(token_colour(nth(view.seats, player).token)) : std::nullopt;
}

/// A heading and a cell for each player, all equally wide.
struct SheetColumn {
    ui::Block heading;
    ui::Blocks cells;
    double growth = 0;

    ui::Span width(const ui::Page& page) const {
        return ui::column({heading, ui::column(cells)}).width(page);
    }
};

ui::Block column_heading(const std::string& words, ui::Align align = ui::Align::right) {
    return ui::line(words, {theme::bold(14), theme::soft_ink, align});
}

/// A score of many digits is set as small as it must be.
ui::Block score_cell(const ui::Page& page, Score score, ui::TextStyle style) {
    const std::string digits = std::to_string(score);
    if (digits.size() <= 4) {
        return ui::line(digits, style);
    }
    const double least = page.ruler().width(digits, theme::bold(theme::smallest_type)) + 2;
    style.font = page.enlarged(style.font);
    return ui::painted({least, least * 1.3}, {style.font.size},
                       [=](ui::Page& on, Rect box) { ui::inscribe(on, digits, box, style); });
}

/// Place, name and total, close together.
std::vector<SheetColumn> leading_columns(const ui::Page& page, const SeenGame& view,
                                         const std::vector<int>& players, double size) {
    const auto who = [&](int player) {
        const Seat& seat = nth(view.seats, player);
        return ui::row({ui::only_if(players.size() > 1, medal(place_of_player(view.game, player), size)),
                        token_emblem(seat, size / 36),

                        ui::name(view.name(player), {theme::bold(size - 1)})},
                       6)
            .at_most({(7 * size + 70) * page.text_scale(), ui::unlimited});
    };
    const auto total = [&](int player) {
        return score_cell(page, view.game.total(player), ui::flush_right(theme::bold(size + 3)));
    };
    return {{column_heading(tr("Player"), ui::Align::left), mapped(players, who), 0.001},
            {column_heading(tr("Total")), mapped(players, total)}};
}

SheetColumn round_column(const ui::Page& page, const Game& game, const std::vector<int>& players, int round) {
    const auto cell = [&](int player) {
        const std::optional<Score> score = game.score(player, round);
        constexpr ui::TextStyle style = ui::centred(theme::body(19));
        return score ? score_cell(page, *score, style) : ui::line("–", style);
    };
    return {column_heading(tr("Round {0}", round), ui::Align::centre), mapped(players, cell), 0.001};
}

ui::Block sheet(const ui::Page& page, const SeenGame& view, const std::vector<int>& players,
                const std::vector<SheetColumn>& columns) {
    const auto widths = mapped(columns, [&](const SheetColumn& column) { return column.width(page); });
    const auto line = [&](int place) {
        return ui::row(tabulated(count_of(columns),
                                 [&](int at) {
                                     const SheetColumn& column = nth(columns, at);
                                     return (place < 0 ? column.heading : nth(column.cells, place))
                                         .sized(nth(widths, at))
                                         .grown(column.growth);
                                 }),
                       10);
    };
    ui::Blocks lines{line(-1).padded(12, 0)};
    for (int place = 0; place < count_of(players); ++place) {
        const std::optional<Colour> accent = accent_of(view, nth(players, place));
        lines.push_back(line(place).padded(12, 1).tall({0, 50}).grown().on(
            [accent](ui::Page& on, Rect box) { ui::put_list_row(on, box, accent); }));
    }
    return ui::column(std::move(lines), players.size() > 5 ? 1 : 4);
}

} // namespace

std::optional<int> place_of_player(const Game& game, int player) {
    int place = 1;
    for (int other = 0; other < game.players(); ++other) {
        place += game.score(other, 1) && game.total(other) < game.total(player) ? 1 : 0;
    }
    return game.score(player, 1) ? std::optional(place) : std::nullopt;
}

ui::Block standings(const ui::Page& page, const SeenGame& view, const Gauges& gauges) {
    const std::vector<int> players = tabulated(view.game.players(), std::identity());
    std::vector<SheetColumn> columns = leading_columns(page, view, players, players.size() > 5 ? 14 : 18);
    const bool has_chances = players.size() > 1 && !gauges.by_seat.empty();
    const auto chance = [&](int player) {
        const Gauge& gauge = nth(gauges.by_seat, player);
        const ui::Block figure = ui::line(gauge.figure, ui::flush_right(theme::bold(15))).wide({44});
        return ui::fitting(
                   {ui::row({ui::bar(gauge.part.value_or(0), token_colour(nth(view.seats, player).token), 9)
                                 .grown(),
                             figure},
                            6),
                    figure})
            .read_as(tr("{0}: {1}", view.name(player), gauge.figure));
    };
    if (has_chances) {
        columns.push_back({column_heading(tr("Chance")), mapped(players, chance), 1});
    }
    return ui::column(
        {sheet(page, view, players, columns).at_most({ui::unlimited, 24 + 70.0 * count_of(players)}).grown(),
         ui::only_if(has_chances,
                     ui::text(gauges.heading, ui::flush_right(theme::body(14), theme::soft_ink)))},
        2);
}

ui::Block brief_standings(const SeenGame& view, int most_across) {
    const auto chip = [&](int player) {
        const std::string total = std::to_string(view.game.total(player));
        return ui::list_row(ui::row({token_emblem(nth(view.seats, player), 0.42),
                                     ui::line(total, {theme::bold(total.size() > 4 ? 13 : 19)})},
                                    6)
                                .centre(),
                            accent_of(view, player))
            .read_as(tr("{0} has a total of {1}.", view.name(player), total));
    };
    return ui::grid(tabulated(view.game.players(), chip), 4, most_across);
}

ScoresheetDialog::ScoresheetDialog(ui::Stage& stage, const SeenGame& view)
    : Dialog(stage, "scoresheet"), game_(view.game), seats_(view.seats), owner_(view.owner),
      round_(view.round), last_shown_(view.round) {}

void ScoresheetDialog::compose(ui::Page& page) {
    const SeenGame view{game_, seats_, owner_};
    std::vector<int> players = tabulated(game_.players(), std::identity());
    std::ranges::stable_sort(
        players, {}, [this](int player) { return place_of_player(game_, player).value_or(game_.players()); });
    std::vector<SheetColumn> columns = leading_columns(page, view, players, 22);

    // With a single round, its scores are the totals.
    const int rounds = game_.rules().rounds == 1 ? 0 : round_;
    const double width = std::min(900.0, 380.0 + 80 * std::max(1, rounds));
    const double free = std::min(page.size().w, width * page.text_scale()) - page.spaced(110) -
                        columns[0].width(page).least - columns[1].width(page).least;
    const double pitch = std::max(round_column(page, game_, players, round_).width(page).least,
                                  round_column(page, game_, players, 1).width(page).least) +
                         10;
    const int fit = std::max(1, static_cast<int>(free / pitch));
    const int first = std::max(1, last_shown_ - fit + 1);
    std::vector<SheetColumn> by_round;
    for (int round = first; round <= std::min(rounds, last_shown_); ++round) {
        by_round.push_back(round_column(page, game_, players, round));
    }
    // Where not even one round fits beside the totals, it has a sheet of its own.
    const bool apart = free < pitch && rounds > 0;
    by_round.insert(by_round.begin(), columns.begin(), columns.end() - (apart ? 1 : 0));
    const ui::Block sheets = ui::column(
        {ui::only_if(apart, sheet(page, view, players, columns)), sheet(page, view, players, by_round)}, 14);

    const ui::Control earlier{"earlier", tr("Earlier rounds"), [this, first] { last_shown_ = first - 1; },
                              rounds > 0 && first > 1};
    const ui::Control later{"later", tr("Later rounds"),
                            [this, fit] { last_shown_ = std::min(round_, last_shown_ + fit); },
                            last_shown_ < round_};
    const ui::Block turns = ui::fitting(
        {ui::row({ui::button(earlier, {.icon = "previous"}), ui::button(later, {.icon = "next"})}, 8),
         ui::row({ui::icon_button(earlier, "previous"), ui::icon_button(later, "next")}, 8)});
    ui::put_dialog(
        page, {width},
        ui::flow({title(tr("Scoresheet")).grown(), ui::text(tr("A lower total is better."), ui::small_print)},
                 16),
        sheets, ui::flow({turns.grown(), close_button()}, 12));
}

} // namespace pegs::elimination
