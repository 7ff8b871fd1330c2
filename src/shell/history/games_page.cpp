#include "shell/history/pages.hpp"

#include "base/calendar.hpp"
#include "base/text.hpp"
#include "engine/people.hpp"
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
    return game.game->rules_and_board(
        game.preset.empty() ? tr("House rules") : game.game->value_name("preset", game.preset), game.board);
}

ui::Block seat_tokens(const std::vector<store::SeatSummary>& seats) {
    return ui::painted({60, 150}, {36}, [&seats](ui::Page& page, Rect box) {
        const int shown = std::min(count_of(seats), Seat::most_in_window);
        const double pitch = std::min(30.0, box.w / shown);
        for (int seat = 0; seat < shown; ++seat) {
            put_token(page, nth(seats, seat).seat, {box.x + (seat + 0.5) * pitch, box.centre().y + 15}, 0.68);
        }
    });
}

ui::Block game_result(const store::Summary& game, bool finished) {
    const std::vector<Seat> seats = mapped(game.seats, &store::SeatSummary::seat);
    if (!finished) {
        const bool named = !std::ranges::all_of(seats, is_nameless);
        const std::string whose = named ? words::listing(words::player_names(seats)) : tr("Continue");
        return ui::with_icon("play", theme::teal, two_lines(whose, tr("Round {0}", game.rounds)), 32);
    }
    std::vector<std::string> winners;
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        if (nth(game.seats, seat).won) {
            winners.push_back(words::player_name(seats, seat));
        }
    }
    // The winner's need not be the lowest, and a lone player may not have won.
    const int best = place_of(game.seats, true, &store::SeatSummary::won) % count_of(seats);
    const std::string detail = game.scores.empty() ? tr_n("{0} round", "{0} rounds", game.rounds)
                                                   : tr("Score {0}", game.scores.at(to_size(best)));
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
    const ui::Block picture = illustration(look, 0.1)
                                  .at_most({ui::unlimited, 48})
                                  .padded(4, 6)
                                  .on([&look](ui::Page& page, Rect box) {
                                      page.draw(ui::Panel{box, 9, set_in(page.comfort()).felt(look.felt)});
                                  })
                                  .sized({84, 120});
    const ui::Block mark = ui::only_if(game.standing != store::Standing::fair,
                                       ui::tag(standing_option(game.standing).label, theme::soft_ink));
    const ui::Block what = two_lines(game.game->title(), board_and_rules(game)).sized({190}).grown();
    const ui::Block result = game_result(game, finished).sized({150}).grown();
    const ui::Block when =
        ui::column({ui::line(date(game.time), ui::flush_right(theme::bold(15))),
                    ui::row({ui::spring(), mark, ui::line(time_of_day(game.time), ui::small_print)}, 6)});
    const ui::Block watch = ui::only_if(finished, ui::icon("play", 20, theme::red));
    const ui::Block tokens = seat_tokens(game.seats);
    return ui::by_ems(
        {{44, ui::row({picture, what, tokens, result, when.sized({170}), watch.wide({32})}, 14)},
         {26,
          ui::column({ui::row({picture, what, watch}, 14), ui::row({result, tokens, when}, 10).padded(6, 0)},
                     4)},
         {14, ui::column({ui::row({picture.sized({72}), what.sized({})}, 10),
                          ui::column({result, ui::row({tokens.grown(), when}, 10)}, 4).padded(6, 0)},
                         4)},
         {0, ui::column({what, result, when}, 4).padded(4, 0)}});
}

} // namespace

ui::Block GamesPage::row(const store::Summary& game, int number, bool finished) {
    const auto control = [&](const char* id, const std::string& label, const Act& act) {
        return ui::described({fmt::format("{}-{}", id, number), label, [act, &game] { act(game); }},
                             time_of_day(game.time));
    };
    const std::string watch = tr("Watch {0} of {1}", game.game->title(), date(game.time));
    const ui::Block face = game_row(game, view_of(views_, *game.game).look(), finished);

    if (finished) {
        return ui::tile(control("game", watch, actions_.watch), face);
    }
    const ui::Block tile =
        ui::tile(control("unfinished", tr("Continue {0} of {1}", game.game->title(), date(game.time)),
                         actions_.bring_back),
                 face);
    const ui::Block replay = ui::icon_button(control("watch", watch, actions_.watch_unfinished), "clock");
    return ui::by_ems({{13, ui::panes({tile.grown(), replay}, 2)}, {0, tile}});
}

ui::Block GamesPage::block(const std::vector<store::Summary>& finished,
                           const std::vector<store::Summary>& unfinished) {
    const int count = count_of(finished) + count_of(unfinished);
    if (count == 0) {
        return empty_page(trophy_figure(), tr("No games yet"),
                          tr("Play a game to its end, and you can watch it again here."));
    }
    // The few unfinished games are fitted in by their times, without going through the many others.
    const std::vector<int> places = tabulated(count_of(unfinished), [&](int item) {
        const auto later = std::ranges::lower_bound(finished, nth(unfinished, item).time, std::greater{},
                                                    &store::Summary::time);
        return item + static_cast<int>(later - finished.begin());
    });
    const auto row_at = [this, places, &finished, &unfinished](int item) {
        const int before = static_cast<int>(std::ranges::lower_bound(places, item) - places.begin());
        return before < count_of(places) && nth(places, before) == item
                   ? row(nth(unfinished, before), before + 1, false)
                   : row(nth(finished, item - before), item - before + 1, true);
    };
    const ui::Block clear =
        ui::only_if(!finished.empty(), ui::button({"clear", tr("Clear history"), actions_.clear},
                                                  {ui::ButtonKind::ending, "bin"}));
    return ui::column(
        {ui::flow({ui::text(tr_n("{0} game", "{0} games", count), {theme::display(24)}).grown(), clear}, 12),
         ui::scroll("games", ui::column({ui::list(count, row_at, 6),
                                         on_felt(trophy_figure().at_most({560, 340}), Felt::first).if_room()},
                                        8))},
        10);
}

} // namespace pegs
