#include "games/elimination/view/parts.hpp"

#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {
namespace {

constexpr double sheet_heading_height = 24;
constexpr double tallest_sheet_line = 48;

/// How a sheet's width is shared out.
struct SheetColumns {
    double type_size = 0;
    double total = 0;
    double round = 0;
    int first_round = 1;
    int last_round = 1;
};

SheetColumns plan_columns(const ui::Page& page, double width, const Game& game, int last_round) {
    const Score worst = Pegboard(game.rules()).score();
    const double size = game.rules().scoring == Scoring::digits && width < 500 ? 15 : 18;
    const auto needs = [&](Score number) {
        return page.width(std::string(std::to_string(number).size(), '0'), theme::bold(size)) + 10;
    };
    SheetColumns columns{.type_size = size,
                         .total = page.width(tr("Total"), theme::bold(15)) + 14,
                         .round = std::max({38.0, needs(worst), needs(last_round)}),
                         .last_round = last_round};
    for (int player = 0; player < game.players(); ++player) {
        columns.total = std::max(columns.total, needs(game.total(player)));
    }
    const double for_rounds = width - columns.total - std::max(116.0, width * 0.28);
    // With a single round, its scores are the totals.
    const int fit = game.rules().rounds == 1 ? 0 : std::max(0, static_cast<int>(for_rounds / columns.round));
    columns.first_round = std::max(1, last_round - fit + 1);
    return columns;
}

void put_sheet_heading(ui::Page& page, Rect line, const SheetColumns& columns) {
    const ui::TextStyle style{theme::bold(15), theme::soft_ink, ui::Align::right};
    page.draw(ui::Panel{.box = {line.x, line.bottom() - 2, line.w, 1}, .fill = theme::divider});
    line = line.inset(6, 0).moved(0, -2);
    ui::label(page, tr("Total"), line.cut_right(columns.total), style);
    for (int round = columns.last_round; round >= columns.first_round; --round) {
        ui::label(page, std::to_string(round), line.cut_right(columns.round), style);
    }
    const bool has_rounds = columns.first_round <= columns.last_round;
    ui::label(page, has_rounds ? tr("Round") : tr("Player"), line, {style.font, style.colour});
}

/// A word where there is plenty of room, else a picture, which sits on the token if the name needs the line.
void put_computer_mark(ui::Page& page, Rect& line, double name_width) {
    if (line.w > 220) {
        const std::string mark = tr("Computer");
        const Rect place = line.cut_right(ui::tag_width(page, mark) + 8, 8);
        ui::tag(page, mark, {place.x, place.centre().y}, theme::teal);
    } else if (line.w > name_width + 24) {
        ui::icon(page, "robot", line.cut_left(20, 4).centre(), 20, theme::ink);
    } else {
        const double size = std::max(14.0, line.h / 2);
        const Rect badge{line.x - size - 1, line.bottom() - size - 1, size, size};
        page.draw(ui::Panel{.box = badge, .radius = size / 2, .fill = theme::paper});
        ui::icon(page, "robot", badge.centre(), size - 2, theme::ink);
    }
}

void put_sheet_line(ui::Page& page, Rect line, const SheetColumns& columns, const SeenGame& view,
                    int player) {
    const Game& game = view.game;
    const Colour colour = game.over() ? theme::gold : token_colour(nth(view.seats, player).token);
    if (game.over() ? std::ranges::count(game.winners(), player) > 0 : player == view.owner) {
        ui::framed(page, line, 9, lighter(colour, 0.85), darker(colour, 0.2), 2);
    }
    line = line.inset(6, 0);
    put_score_digits(page, game.total(player), line.cut_right(columns.total),
                     ui::flush_right(theme::bold(columns.type_size)));
    for (int round = columns.last_round; round >= columns.first_round; --round) {
        const std::optional<Score> score = game.score(player, round);
        ui::label(page, score ? std::to_string(*score) : "–", line.cut_right(columns.round),
                  ui::flush_right(theme::body(columns.type_size), theme::soft_ink));
    }
    line = line.centred(line.w, std::min(line.h, 36.0));
    put_leading_token(page, nth(view.seats, player).token, line);
    const ui::Font font = theme::bold(columns.type_size);
    if (nth(view.seats, player).is_computer()) {
        put_computer_mark(page, line, page.width(view.name(player), font));
    }
    ui::label(page, view.name(player), line, {font});
}

} // namespace

int put_scoresheet(ui::Page& page, Rect box, const SeenGame& view, int last_round) {
    const SheetColumns columns = plan_columns(page, box.w - 12, view.game, last_round);
    put_sheet_heading(page, box.cut_top(sheet_heading_height, 2), columns);
    const double height = std::min(tallest_sheet_line, box.h / view.game.players());
    for (int player = 0; player < view.game.players(); ++player) {
        put_sheet_line(page, box.cut_top(height), columns, view, player);
    }
    return columns.first_round;
}

void put_chance_column(ui::Page& page, Rect box, const SeenGame& view, const Gauges& gauges) {
    if (gauges.by_seat.empty()) {
        return;
    }
    ui::label(page, tr("Chance"), box.cut_top(sheet_heading_height, 2).moved(0, -2),
              ui::flush_right(theme::bold(15), theme::soft_ink));
    const double height = std::min(tallest_sheet_line, box.h / view.game.players());
    for (int player = 0; player < view.game.players(); ++player) {
        const Gauge& gauge = nth(gauges.by_seat, player);
        Rect line = box.cut_top(height).centred(box.w, std::min(height - 2, 32.0));
        ui::bar(page, line.cut_bottom(height < 34 ? 5 : 9), gauge.part.value_or(0),
                token_colour(nth(view.seats, player).token));
        page.read_as(tr("{0}: {1}", view.name(player), gauge.figure), [&] {
            ui::label(page, gauge.figure, line, ui::flush_right(theme::bold(height < 34 ? 15 : 17)));
        });
    }
}

ScoresheetDialog::ScoresheetDialog(ui::Stage& stage, const SeenGame& view)
    : Dialog(stage, "scoresheet"), game_(view.game), seats_(view.seats),
      owner_(view.owner), pages_{view.round} {}

void ScoresheetDialog::compose(ui::Page& page) {
    Rect room = ui::dialog(page, {900, 220 + tallest_sheet_line * game_.players()});
    Rect title = room.cut_top(44, 12);
    title.cut_left(ui::label(page, tr("Scoresheet"), title, {theme::display(30)}).w, 20);
    ui::label(page, tr("A lower total is better."), title, ui::flush_right(theme::body(17), theme::soft_ink));
    Rect buttons = room.cut_bottom(60, 16);
    const int first = put_scoresheet(page, room, {game_, seats_, owner_}, pages_.back());
    ui::button(page,
               {"earlier", tr("Earlier rounds"), buttons.cut_left(240, 12),
                [this, first] { pages_.push_back(first - 1); }, first > 1 && first <= pages_.back()},
               {ui::ButtonKind::paper, "", 20});
    ui::button(page,
               {"later", tr("Later rounds"), buttons.cut_left(240), [this] { pages_.pop_back(); },
                pages_.size() > 1},
               {ui::ButtonKind::paper, "", 20});
    put_close_button(page, buttons.cut_right(200), ui::ButtonKind::resume);
}

} // namespace pegs::elimination
