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
    std::string badge; ///< Of the player to move, or of one who is home.
    bool home = false;
    int square = 0;
    Seat seat;
    std::optional<Gauge> gauge;
};

ui::Block gauge_figure(const PlayerRow& row, double size) {
    return row.gauge ? ui::one_of({ui::line(row.gauge->figure, ui::flush_right(theme::bold(size))),
                                   ui::line("≈00%", {theme::bold(size)})},
                                  0)
                     : ui::Block();
}

ui::Block gauge_bar(const PlayerRow& row, double height) {
    return row.gauge && row.gauge->part
               ? ui::bar(*row.gauge->part, token_colour(row.seat.token), height).grown()
               : ui::Block();
}

ui::Block player_face(const PlayerRow& row, Detail detail) {
    if (detail == Detail::chips) {
        const ui::Block square =
            ui::one_of({ui::line(std::to_string(row.square), ui::centred(theme::bold(17))),
                        ui::line("00", {theme::bold(17)})},
                       0);
        return ui::column({ui::row({token_emblem(row.seat, 0.42), square}, 4).centre().grown(),
                           gauge_bar(row, 5).grown(0).sized({})});
    }
    const bool large = detail == Detail::two_lines;
    const ui::Block name = ui::name(row.name, {theme::display(large ? 21 : 17)});
    const ui::Block place = ui::line(row.home && !large ? row.badge : row.place, ui::small_print);
    if (!large) {
        const ui::Block who = ui::row({token_emblem(row.seat, 0.42), name}, 6).grown();
        return ui::by_ems(
            {{24, ui::row({who, place, gauge_bar(row, 9).grown(0), gauge_figure(row, 16)}, 10)},
             {0, ui::row({who, row.home ? place : ui::line(std::to_string(row.square), ui::small_print),
                          gauge_figure(row, 16)},
                         10)}});
    }
    const ui::Block badge =
        ui::only_if(!row.badge.empty(), ui::tag(row.badge, darker(token_colour(row.seat.token), 0.42)));
    const ui::Block top = ui::fitting({ui::row({name.grown(0), badge}, 8), ui::row({name})});
    const ui::Block below =
        ui::flow({place.wide({84}).grown(0.01),
                  ui::row({gauge_bar(row, 10), ui::spring().grown(0.001), gauge_figure(row, 17)}, 4).grown()},
                 8);
    return ui::row({token_emblem(row.seat, 0.92), ui::column({top, below}).grown()}, 12);
}

ui::Block ranked_walk(const odds::RatedWalk& rated, const std::string& figure) {
    const ui::Block sign = ui::one_of({ui::spring(), best_sign()}, rated.best ? 1 : 0);
    return ui::row({sign, ui::text(walk_in_full(rated.walk), {theme::body(17)}).grown(),
                    ui::line(figure, {theme::bold(17)})},
                   8)
        .padded(6, 2)
        .tall({0, 40})
        .on([best = rated.best](ui::Page& page, Rect box) {
            ui::framed(page, box, 10, theme::paper, best ? theme::teal : theme::paper, 2);
        })
        .grown();
}

} // namespace

ui::Block story_lines(const Story& story) {
    const ui::Block line =
        ui::row({token_emblem(story.seat, 0.56), ui::text(story.line, {theme::display(19)}).grown()}, 10);
    return ui::column(
               {line.centre(), ui::text(join(story.sequels, " "), ui::centred(theme::bold(15), theme::red))})
        .middle();
}

ui::Block player_rows(const std::vector<Seat>& seats, const Game& game, const std::string& badge,
                      const Gauges& gauges, Detail detail) {
    const auto block_of = [&](int player) {
        const int square = nth(game.squares(), player);
        const bool to_move = player == game.to_move() && !game.over();
        const std::string turn(to_move ? badge : "");
        const int place = place_of(game.places(), player) + 1;
        const PlayerRow row{words::player_name(seats, player),
                            square == 0 ? tr("At the start") : tr("Square {0}", square),
                            game.is_home(player) ? words::place_name(place) : turn,
                            game.is_home(player),
                            square,
                            nth(seats, player),
                            gauges.by_seat.empty() ? std::nullopt
                                                   : std::optional(nth(gauges.by_seat, player))};
        std::vector<std::string> parts{row.name, row.badge, row.place, row.gauge ? row.gauge->figure : ""};
        std::erase(parts, "");
        const Colour colour = token_colour(row.seat.token);
        return player_face(row, detail)
            .padded(detail == Detail::chips ? 5 : 10, detail == Detail::two_lines ? 5 : 3)
            .on([colour, active = to_move || (game.over() && place == 1)](ui::Page& page, Rect box) {
                if (active) {
                    ui::framed(page, box, 10, lighter(colour, 0.88), darker(colour, 0.15), 2.5);
                }
            })
            .tall({0, detail == Detail::two_lines ? 66.0 : 36.0})
            .read_as(join(parts, ", "))
            .grown();
    };
    const ui::Blocks rows = tabulated(game.players(), block_of);
    return detail == Detail::chips ? ui::grid(rows) : ui::column(rows);
}

ui::Block ranked_walks(const Game& game, const odds::SnakesOdds* solver) {
    if (solver == nullptr) {
        return ui::well(working());
    }
    const std::vector<odds::RatedWalk> ranking = solver->rank(game);
    const auto figures =
        words::ranked_figures(mapped(ranking, &odds::RatedWalk::value), solver->aim_in(game));
    const std::string measure = solver->aim_in(game) == Aim::win ? words::chance_heading(solver->method())
                                                                 : tr("Expected turns to go");
    const auto row = [&](int rank) { return ranked_walk(nth(ranking, rank), nth(figures, rank)); };
    return ui::well(
        ui::column({ui::flow({ui::line(tr("Coach"), {theme::display(19)}),
                              ui::text(measure, ui::flush_right(theme::body(14), theme::soft_ink)).grown()},
                             8),
                    ui::column(tabulated(count_of(ranking), row), 3).grown()},
                   4));
}

} // namespace pegs::snakes
