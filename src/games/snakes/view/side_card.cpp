#include "games/snakes/view/parts.hpp"

#include "base/text.hpp"
#include "engine/words/words.hpp"
#include "games/snakes/info/info.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace pegs::snakes {
namespace {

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
              ui::flush_right(theme::bold(box.h >= 54 ? 20 : 17)));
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
        ui::framed(page, box.inset(-6, 1), two_lines ? 14.0 : 10.0, lighter(colour, 0.88),
                   darker(colour, 0.15), 2.5);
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

void put_ranked_walk(ui::Page& page, Rect row, const odds::RatedWalk& rated, const std::string& figure) {
    if (rated.best) {
        ui::framed(page, row.inset(-6, 0), 10, theme::paper, theme::teal, 2);
        put_best_sign(page, {row.x + 14, row.centre().y}, std::min(28.0, row.h - 2));
    }
    row.cut_left(34);
    const double size = row.h < 30 ? 15 : 18;
    ui::label(page, figure, row.cut_right(72, 6).moved(-4, 0), ui::flush_right(theme::bold(size)));
    ui::label(page, walk_in_full(rated.walk), row, {theme::body(size)});
}

} // namespace

std::string name_for_sentence(const ui::Page& page, std::string name, double width) {
    constexpr double share = 0.45;
    return ui::cut_to_width(page, std::move(name), theme::display(20), width * share);
}

void put_story(ui::Page& page, Rect box, const Story& story) {
    constexpr double token_room = 34;
    constexpr double sequel_height = 21;
    const bool wraps = page.width(story.line, theme::display(20)) + token_room > box.w;
    const ui::Font font = theme::display(wraps ? 18 : 20);
    const double sequels_height = sequel_height * static_cast<double>(story.sequels.size());
    box = box.centred(box.w, std::min(box.h, (wraps ? 72 : 36) + sequels_height));
    Rect line = box.cut_top(box.h - sequels_height);
    line = line.centred(std::min(line.w, page.width(story.line, font) + token_room + 1), line.h);
    put_token(page, story.token, line.cut_left(token_room).centre() + Point{-4, 13}, 0.6);
    ui::paragraph(page, story.line, line, {font});
    for (const std::string& sequel : story.sequels) {
        ui::label(page, sequel, box.cut_top(sequel_height), ui::centred(theme::bold(16), theme::red));
    }
}

void put_victory(ui::Page& page, Rect tray, const Story& story, ui::Tween celebration) {
    put_sized(page, "tray", draw::tray, tray);
    Rect felt = tray.inset(20, 16);
    const bool tall = felt.h > 150;
    const double height = 42 + 21 * static_cast<double>(story.sequels.size());
    Rect lines = tall ? felt.cut_bottom(height) : felt.cut_right(felt.w * 0.66);
    lines = lines.centred(lines.w, std::min(lines.h, height));
    ui::Font font = theme::display(tall ? 34 : 26);
    font.size = std::clamp(font.size * lines.w / page.width(story.line, font), 20.0, font.size);
    ui::label(page, story.line, lines.cut_top(lines.h - height + 42), ui::centred(font, theme::cream));
    for (const std::string& sequel : story.sequels) {
        ui::label(page, sequel, lines.cut_top(21), ui::centred(theme::body(17), theme::cream));
    }
    const double scale = std::min(felt.h / 140, felt.w / 200);
    put_trophy(page, felt.centre() + Point{-34 * scale, 0}, scale);
    constexpr double leaps = 9;
    const double leap =
        page.reduced_motion() ? 0 : ui::arc(std::fmod(celebration.progress(page.now()) * leaps, 1));
    put_token(page, story.token, felt.centre() + Point{62, 54 - 26 * leap} * scale, 1.6 * scale, true);
}

void put_player_rows(ui::Page& page, Rect box, const std::vector<Seat>& seats, const Game& game,
                     const std::string& badge, const Gauges& gauges) {
    for (int player = 0; player < game.players(); ++player) {
        const int square = nth(game.squares(), player);
        const PlayerRow row{words::player_name(seats, player),
                            square == 0 ? tr("At the start") : tr("Square {0}", square),
                            player == game.to_move() ? badge : "",
                            nth(seats, player).token,
                            gauges.by_seat.empty() ? std::nullopt
                                                   : std::optional(nth(gauges.by_seat, player)),
                            nth(seats, player).is_computer()};
        std::vector<std::string> parts{row.name, row.badge, row.place, row.gauge ? row.gauge->figure : ""};
        std::erase(parts, "");
        page.read_as(join(parts, ", "), [&] { put_player_row(page, box.row(player, game.players()), row); });
    }
}

void put_ranked_walks(ui::Page& page, Rect box, const Game& game, const odds::SnakesOdds* solver) {
    ui::well(page, box.inset(-6, -2), 14);
    Rect room = box.inset(8, 2);
    if (solver == nullptr) {
        put_working(page, room);
        return;
    }
    const bool to_win = solver->aim() == Aim::win;
    Rect top = room.cut_top(room.h < 150 ? 24 : 32);
    top.cut_left(ui::label(page, tr("Coach"), top, {theme::display(19)}).w, 8);
    ui::label(page, to_win ? words::chance_heading(solver->method()) : tr("Expected turns to go"), top,
              ui::flush_right(theme::body(15), theme::soft_ink));
    const std::vector<odds::RatedWalk> ranking = solver->rank(game);
    const double pitch = std::min(48.0, room.h / static_cast<double>(ranking.size()));
    const auto figures = words::ranked_figures(mapped(ranking, &odds::RatedWalk::value), solver->aim());
    for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
        put_ranked_walk(page, room.cut_top(pitch), ranking[rank], figures[rank]);
    }
}

} // namespace pegs::snakes
