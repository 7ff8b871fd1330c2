#include "games/snakes/view/player_rows.hpp"

#include "engine/words/players.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs::snakes {
namespace {

namespace theme = ui::theme;

/// One player's line.
struct PlayerRow {
    std::string name;
    std::string place;
    std::string badge; ///< Only the player to move has one.
    int token = 0;
    std::optional<Gauge> gauge;
    bool computer = false;
};

/// Takes its room from the right of the box.
void put_gauge_figure(ui::Page& page, Rect& box, const Gauge& gauge) {
    ui::label(page, gauge.figure, box.cut_right(gauge.part ? 58 : 76, 6),
              {theme::bold(box.h >= 54 ? 20 : 17), theme::ink, ui::Align::right});
}

void put_gauge_bar(ui::Page& page, Rect box, const Gauge& gauge, Colour colour) {
    if (gauge.part) {
        ui::bar(page, box.centred(box.w, std::min(box.h, 12.0)), *gauge.part, colour);
    }
}

void put_player_row(ui::Page& page, Rect box, const PlayerRow& row) {
    const Colour colour = token_colour(row.token);
    const Colour strong = darker(colour, 0.42);
    const bool two_lines = box.h >= 54;
    if (!row.badge.empty()) {
        page.draw(ui::Panel{.box = box.inset(-6, 1),
                            .radius = two_lines ? 14.0 : 10.0,
                            .fill = lighter(colour, 0.88),
                            .border = darker(colour, 0.15),
                            .border_width = 2.5});
        ui::icon(page, "play", {box.x + 3, box.centre().y}, 18, strong);
    }
    box.cut_left(10);
    box.cut_right(10);
    const double scale = std::min(1.15, (box.h - 6) / 56);
    put_token(page, row.token, box.cut_left(46 * scale + 4, 6).centre() + Point{0, 21 * scale}, scale);
    const bool wide = box.w > 330;
    if (row.gauge && wide) {
        put_gauge_figure(page, box, *row.gauge);
        if (!two_lines) {
            put_gauge_bar(page, box.cut_right(70, 10), *row.gauge, colour);
        }
    } else if (row.gauge && !two_lines) {
        box = box.centred(box.w, 28);
        put_gauge_bar(page, box.cut_bottom(5), *row.gauge, colour);
        put_gauge_figure(page, box, *row.gauge);
    }
    Rect line = two_lines ? box.centred(box.w, 48) : box;
    Rect place = two_lines ? line.cut_bottom(20) : line.cut_right(84, 4);
    if (row.gauge && two_lines) {
        if (!wide) {
            put_gauge_figure(page, place, *row.gauge);
        }
        put_gauge_bar(page, place.cut_right(place.w - 96, 6), *row.gauge, colour);
    }
    ui::label(page, row.place, place,
              {theme::body(15), theme::soft_ink, two_lines ? ui::Align::left : ui::Align::right});
    if (row.computer) {
        ui::icon(page, "robot", line.cut_left(22, 5).centre(), 22, theme::ink);
    }
    constexpr double least_name_room = 94;
    const bool has_badge =
        !row.badge.empty() && line.w > std::max(190.0, ui::tag_width(page, row.badge) + least_name_room);
    const double badge_room = has_badge ? ui::tag_width(page, row.badge) + 10 : 0;
    const Rect name = ui::label(page, row.name, {line.x, line.y, line.w - badge_room, line.h},
                                {theme::display(two_lines ? 21 : 18)});
    if (has_badge) {
        ui::tag(page, row.badge, {name.right() + 10, line.centre().y}, strong);
    }
}

} // namespace

void put_player_rows(ui::Page& page, Rect box, const std::vector<Seat>& seats, const Game& game,
                     const std::string& badge, const Gauges& gauges) {
    for (int player = 0; player < game.players(); ++player) {
        const int square = game.squares()[player];
        put_player_row(page, box.row(player, game.players()),
                       {words::player_name(seats, player),
                        square == 0 ? tr("At the start") : tr("Square {0}", square),
                        player == game.to_move() ? badge : "", seats[player].token,
                        gauges.by_seat.empty() ? std::nullopt : std::optional(gauges.by_seat[player]),
                        seats[player].is_computer()});
    }
}

} // namespace pegs::snakes
