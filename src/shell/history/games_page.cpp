#include "shell/history/pages.hpp"

#include "base/languages.hpp"
#include "base/text.hpp"
#include "engine/words/words.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "ui/choices.hpp"

namespace pegs {
namespace {

ui::Block two_lines(const std::string& first, const std::string& second) {
    return ui::column({ui::name(first, {theme::bold(17)}), ui::name(second, ui::small_print)});
}

std::string board_and_rules(const store::Summary& game) {
    std::string rules =
        game.preset.empty() ? tr("House rules") : game.game->value_name("preset", game.preset);
    const std::string board = game.game->board_title(game.board);
    return board.empty() || board == rules ? rules : tr("{0} · {1}", board, rules);
}

ui::Block seat_tokens(const std::vector<store::SeatSummary>& seats) {
    return ui::painted({60, 150}, {36}, [&seats](ui::Page& page, Rect box) {
        const int shown = std::min(count_of(seats), Seat::most_in_window);
        const double pitch = std::min(30.0, box.w / shown);
        for (int seat = 0; seat < shown; ++seat) {
            put_token(page, nth(seats, seat).seat.token, {box.x + (seat + 0.5) * pitch, box.centre().y + 15},
                      0.68);
        }
    });
}

ui::Block game_result(const store::Summary& game, bool finished) {
    const std::vector<Seat> seats = mapped(game.seats, &store::SeatSummary::seat);
    if (!finished) {
        return two_lines(tr("Round {0}", game.rounds), join(words::player_names(seats), ", "));
    }
    std::vector<std::string> winners;
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        if (nth(game.seats, seat).won) {
            winners.push_back(words::player_name(seats, seat));
        }
    }
    const std::string detail = game.scores.empty() ? tr_n("{0} round", "{0} rounds", game.rounds)
                                                   : tr("Score {0}", std::ranges::min(game.scores));
    const ui::Block trophy =
        ui::emblem({36, 38}, [won = !winners.empty()](ui::Page& page, Point centre, double scale) {
            put_drawing(page, "trophy", draw::trophy, centre, 0.3 * scale, won ? 1 : 0.2);
        });
    const ui::Block result = ui::row(
        {trophy, two_lines(winners.empty() ? tr("No winner") : words::listing(winners), detail).grown()}, 8);
    return winners.empty()
               ? result
               : result.read_as(tr("{0}: {1}", tr("Winner"), words::listing(winners)) + ". " + detail);
}

/// Its parts have fixed widths, so that all rows are alike.
ui::Block game_row(const store::Summary& game, const GameLook& look, bool finished) {
    const ui::Block art =
        ui::figure({440, 200}, 0.1, [&game, &look](ui::Page& page, Point centre, double scale) {
            put_drawing(page, "illustration " + std::string(game.game->id), look.illustration, centre, scale);
        });
    const ui::Block picture = art.at_most({ui::unlimited, 48})
                                  .padded(4, 6)
                                  .on([&look](ui::Page& page, Rect box) {
                                      page.draw(ui::Panel{box, 9, look.felt});
                                  })
                                  .sized({84, 120});
    const ui::Block mark = ui::only_if(game.standing != store::Standing::fair,
                                       ui::tag(standing_option(game.standing).label, theme::soft_ink));
    const ui::Block what = two_lines(game.game->title(), board_and_rules(game)).sized({190}).grown();
    const ui::Block result = game_result(game, finished).sized({150}).grown();
    const ui::Block when =
        ui::column({ui::line(date(game.time), ui::flush_right(theme::bold(15))),
                    ui::row({ui::spring(), mark, ui::line(time_of_day(game.time), ui::small_print)}, 6)});
    const ui::Block watch = ui::icon("play", 20, theme::red);
    return ui::by_ems(
        {{44, ui::row({picture, what, seat_tokens(game.seats), result, when.sized({170}), watch}, 14)},
         {20, ui::column({ui::row({picture, what, watch}, 14), ui::row({result, when}, 10)}, 4)},
         {0, ui::column({what, result, when}, 4)}});
}

} // namespace

ui::Block GamesPage::block(const std::vector<store::Summary>& games) {
    if (games.empty()) {
        return empty_page(trophy_figure(), tr("No games yet"),
                          tr("Play a game to its end, and you can watch it again here."));
    }
    const auto row = [this, &games](int item) {
        const store::Summary& game = nth(games, item);
        return ui::tile(ui::described({fmt::format("game-{}", item + 1),
                                       tr("Watch {0} of {1}", game.game->title(), date(game.time)),
                                       [this, &game] { watch_(game); }},
                                      time_of_day(game.time)),
                        game_row(game, view_of(views_, *game.game).look(), clear_ != nullptr));
    };
    const ui::Block clear = ui::only_if(clear_ != nullptr, ui::button({"clear", tr("Clear history"), clear_},
                                                                      {ui::ButtonKind::paper, "bin"}));
    return ui::column(
        {ui::flow(
             {ui::text(tr_n("{0} game", "{0} games", count_of(games)), {theme::display(24)}).grown(), clear},
             12),
         ui::scroll(clear_ ? "games" : "unfinished",
                    ui::column({ui::list(count_of(games), row, 6),
                                on_felt(trophy_figure().at_most({560, 340}), draw::green_felt).if_room()},
                               8))},
        10);
}

} // namespace pegs
