#include "games/elimination/view/parts.hpp"

#include "base/text.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {
namespace {

std::vector<int> ranked(const Game& game) {
    std::vector<int> players = tabulated(game.players(), std::identity());
    std::ranges::stable_sort(
        players, {}, [&](int player) { return std::pair(game.place(player), game.order_of(player)); });
    return players;
}

/// Nobody has a place before their first board, nor gold before all have had one.
ui::Block medal(const Game& game, int player, double size) {
    const std::optional<int> place =
        game.boards_played(player) > 0 ? std::optional(game.place(player)) : std::nullopt;
    const bool gold = place == 1 && (game.round() > 1 || game.over());
    return ui::emblem({size + 8, size + 3}, [=](ui::Page& page, Point centre, double scale) {
        const Rect box = Rect::around(centre, (size + 7) * scale, (size + 7) * scale);
        if (place) {
            ui::disc(page, centre, box.w, gold ? theme::gold : theme::sand,
                     gold ? theme::gold_edge : theme::paper_edge, 1.5);
            ui::inscribe(page, std::to_string(*place), box, ui::centred(theme::bold(0.8 * size * scale)));
        }
    });
}

Colour ink_of(const Game& game, int player) {
    // Red is for one who will be out when the round ends.
    const bool doomed = !game.over() && knocks_out(game.rules(), game.total(player));
    const Colour still_in = doomed ? theme::red : theme::ink;
    return game.is_out(player) ? theme::soft_ink : still_in;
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

ui::Block column_heading(const std::string& words, double size, ui::Align align = ui::Align::right) {
    return ui::line(words, {theme::bold(std::max(14.0, size / 2)), theme::soft_ink, align});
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
        return ui::row({ui::only_if(players.size() > 1, medal(view.game, player, size)),
                        token_emblem(seat, size / 36),

                        ui::name(view.name(player), {theme::bold(size - 1), ink_of(view.game, player)})},
                       6)
            .at_most({(7 * size + 70) * page.text_scale(), ui::unlimited});
    };
    const auto total = [&](int player) {
        return ui::row({ui::only_if(view.game.is_out(player),
                                    ui::tag(tr("Out"), theme::red, std::max(14.0, 0.6 * size))),
                        score_cell(page, view.game.total(player),
                                   ui::flush_right(theme::bold(size * 1.2), ink_of(view.game, player)))
                            .grown()},
                       6);
    };
    return {{column_heading(tr("Player"), size, ui::Align::left), mapped(players, who), 0.001},
            {column_heading(tr("Total"), size), mapped(players, total)}};
}

SheetColumn round_column(const ui::Page& page, const Game& game, const std::vector<int>& players, int round,
                         double size) {
    const auto cell = [&](int player) {
        const std::optional<Score> score = game.score(player, round);
        const ui::TextStyle style = ui::centred(theme::body(size * 0.86));
        return score ? score_cell(page, *score, style) : ui::line("–", style);
    };
    return {column_heading(tr("Round {0}", round), size, ui::Align::centre), mapped(players, cell), 0.001};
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

ui::Block standings(const ui::Page& page, const SeenGame& view, const Gauges& gauges, double size) {
    const std::vector<int> players = ranked(view.game);
    std::vector<SheetColumn> columns = leading_columns(page, view, players, size);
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
        columns.push_back({column_heading(tr("Chance"), size), mapped(players, chance), 1});
    }
    return ui::column({sheet(page, view, players, columns)
                           .at_most({ui::unlimited, 24 + (size * 2 + 34) * count_of(players)})
                           .grown(),
                       ui::only_if(has_chances, ui::text(gauges.heading,
                                                         ui::flush_right(theme::body(14), theme::soft_ink)))},
                      2);
}

ui::Block brief_standings(const SeenGame& view, const Gauges& gauges, int most_across) {
    const auto chip = [&](int player) {
        const Seat& seat = nth(view.seats, player);
        const std::string total = std::to_string(view.game.total(player));
        const ui::Block figures =
            ui::row({token_emblem(seat, 0.42),
                     ui::line(total, {theme::bold(total.size() > 4 ? 13 : 19), ink_of(view.game, player)}),
                     ui::only_if(view.game.is_out(player), ui::icon("cross", 16, theme::red))},
                    6);
        const bool has_chance = !gauges.by_seat.empty() && nth(gauges.by_seat, player).part;
        const ui::Block bar =
            has_chance
                ? ui::bar(nth(gauges.by_seat, player).part.value_or(0), token_colour(seat.token), 4).sized({})
                : ui::Block();
        return ui::list_row(ui::column({figures.centre().grown(), bar}), accent_of(view, player))
            .read_as(standing_in_words(view.game, player, view.name(player)));
    };
    return ui::grid(mapped(ranked(view.game), chip), 4, most_across);
}

ScoresheetDialog::ScoresheetDialog(ui::Stage& stage, const SeenGame& view)
    : Dialog(stage, "scoresheet"), game_(view.game), seats_(view.seats), owner_(view.owner),
      round_(view.round), last_shown_(view.round) {}

std::pair<ui::Block, ui::Block> ScoresheetDialog::sheets(const ui::Page& page, double width, double size) {
    const SeenGame view{game_, seats_, owner_};
    const std::vector<int> players = ranked(game_);
    std::vector<SheetColumn> columns = leading_columns(page, view, players, size);

    // With a single round, its scores are the totals.
    const int rounds = game_.rules().rounds == 1 && game_.rules().knockout == 0 ? 0 : round_;
    const double free = std::min(page.size().w, width * page.text_scale()) - page.spaced(110) -
                        columns[0].width(page).least - columns[1].width(page).least;
    const double pitch = std::max(round_column(page, game_, players, round_, size).width(page).least,
                                  round_column(page, game_, players, 1, size).width(page).least) +
                         10;
    const int fit = std::max(1, static_cast<int>(free / pitch));
    const int first = std::max(1, last_shown_ - fit + 1);
    std::vector<SheetColumn> by_round;
    for (int round = first; round <= std::min(rounds, last_shown_); ++round) {
        by_round.push_back(round_column(page, game_, players, round, size));
    }
    // Where not even one round fits beside the totals, it has a sheet of its own.
    const bool apart = free < pitch && rounds > 0;
    by_round.insert(by_round.begin(), columns.begin(), columns.end() - (apart ? 1 : 0));
    const ui::Block both = ui::column(
        {ui::only_if(apart, sheet(page, view, players, columns)), sheet(page, view, players, by_round)}, 14);

    const ui::Control earlier{"earlier", tr("Earlier rounds"), [this, first] { last_shown_ = first - 1; },
                              rounds > 0 && first > 1};
    const ui::Control later{"later", tr("Later rounds"),
                            [this, fit] { last_shown_ = std::min(round_, last_shown_ + fit); },
                            last_shown_ < round_};
    const ui::Block turns = ui::fitting(
        {ui::row({ui::button(earlier, {.icon = "previous"}), ui::button(later, {.icon = "next"})}, 8),
         ui::row({ui::icon_button(earlier, "previous"), ui::icon_button(later, "next")}, 8)});
    return {both, ui::only_if(rounds > 0, turns)};
}

void ScoresheetDialog::compose(ui::Page& page) {
    // It is to be read from across a table, so its type is as large as the page allows.
    const double size = std::clamp(
        std::min((page.size().h - 230) / (1.9 * game_.players()), page.size().w / 24) / page.text_scale(),
        22.0, 48.0);
    const double width = std::min(1240.0, std::max(460.0, size * (14 + 3.6 * round_)));
    const auto [all, turns] = sheets(page, width, size);
    const int knockout = game_.rules().knockout;
    ui::put_dialog(
        page, {width},
        ui::flow({title(tr("Scoresheet")).grown(),
                  knockout > 0 ? ui::text(tr("Out at {0}", knockout), {theme::bold(22), theme::red})
                               : ui::text(tr("A lower total is better."), ui::small_print)},
                 16),
        all, ui::flow({turns ? turns.grown() : ui::spring(), close_button()}, 12));
}

} // namespace pegs::elimination
