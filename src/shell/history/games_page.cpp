#include "shell/history/pages.hpp"

#include "base/languages.hpp"
#include "base/text.hpp"
#include "engine/words/words.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "ui/choices.hpp"

namespace pegs {
namespace {

void put_two_lines(ui::Page& page, Rect box, const std::string& first, const std::string& second) {
    box = box.centred(box.w, second.empty() ? 23 : 44);
    ui::label(page, first, box.cut_top(23), {theme::bold(17)});
    if (!second.empty()) {
        ui::label(page, second, box, ui::small_print);
    }
}

std::string board_and_rules(const store::Summary& game) {
    std::string rules =
        game.preset.empty() ? tr("House rules") : game.game->value_name("preset", game.preset);
    const std::string board = game.game->board_title(game.board);
    return board.empty() || board == rules ? rules : tr("{0} · {1}", board, rules);
}

void put_seat_tokens(ui::Page& page, Rect box, const std::vector<store::SeatSummary>& seats) {
    const int shown = std::min(count_of(seats), Seat::most_in_window);
    const double pitch = std::min(30.0, box.w / shown);
    for (int seat = 0; seat < shown; ++seat) {
        put_token(page, nth(seats, seat).seat.token, {box.x + (seat + 0.5) * pitch, box.centre().y + 15},
                  0.68);
    }
}

void put_game_result(ui::Page& page, Rect box, const store::Summary& game) {
    const std::vector<Seat> seats = mapped(game.seats, &store::SeatSummary::seat);
    std::vector<std::string> winners;
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        if (nth(game.seats, seat).won) {
            winners.push_back(words::player_name(seats, seat));
        }
    }
    const Rect badge = box.cut_left(36, 6);
    const std::string detail = game.scores.empty() ? tr_n("{0} round", "{0} rounds", game.rounds)
                                                   : tr("Score {0}", std::ranges::min(game.scores));
    if (winners.empty()) {
        put_two_lines(page, box, tr("No winner"), detail);
        return;
    }
    put_drawing(page, "trophy", draw::trophy, badge.centre(), 0.3);
    page.read_as(tr("{0}: {1}", tr("Winner"), words::listing(winners)) + ". " + detail,
                 [&] { put_two_lines(page, box, words::listing(winners), detail); });
}

void put_game_row(ui::Page& page, Rect row, const store::Summary& game, const GameLook& look, bool finished) {
    const double width = row.w;
    put_two_lines(page, row.cut_left(112, 8), date(game.time), time_of_day(game.time));

    ui::icon(page, look.icon, row.cut_left(28, 10).centre(), 28, look.icon_colour);
    put_two_lines(page, row.cut_left(width * 0.22, 8), game.game->title(), board_and_rules(game));
    put_seat_tokens(page, row.cut_left(width * 0.18, 18), game.seats);
    ui::icon(page, "play", row.cut_right(24, 12).centre(), 20, theme::red);
    if (game.standing != store::Standing::fair) {
        const std::string mark = standing_option(game.standing).label;
        const Rect place = row.cut_right(ui::tag_width(page, mark), 8);
        ui::tag(page, mark, {place.x, place.centre().y}, theme::soft_ink);
    }
    if (finished) {
        put_game_result(page, row, game);
    } else {
        const auto names = words::player_names(mapped(game.seats, &store::SeatSummary::seat));
        put_two_lines(page, row, tr("Round {0}", game.rounds), join(names, ", "));
    }
}

void put_no_games(ui::Page& page, Rect room) {
    room = room.centred(620, 280);
    const Point middle = room.cut_top(160).centre();
    put_trophy(page, middle, 0.85);
    put_token(page, 1, middle + Point{-120, 50}, 1.4);
    put_token(page, 0, middle + Point{120, 50}, 1.4);
    ui::label(page, tr("No games yet"), room.cut_top(52), ui::centred(theme::display(30)));
    ui::paragraph(page, tr("Play a game to its end, and you can watch it again here."), room,
                  ui::centred(theme::body(18), theme::soft_ink), ui::Hang::top);
}

} // namespace

void GamesPage::put(ui::Page& page, Rect room, const std::vector<store::Summary>& games) {
    constexpr double row_pitch = 64;
    constexpr int pages_worth_a_slider = 4;
    if (games.empty()) {
        put_no_games(page, room);
        return;
    }
    const int count = count_of(games);
    Rect footer = room.cut_bottom(theme::finger, 6);
    const Rect clear = footer.cut_right(190, 24);
    pages_.put(page, room, footer.cut_left(290, 20), count, row_pitch, [&](int item, Rect row) {
        const store::Summary& game = nth(games, item);
        ui::tile(page, ui::described({fmt::format("game-{}", item + 1),
                                      tr("Watch {0} of {1}", game.game->title(), date(game.time)),
                                      row.inset(0, 3), [this, &game] { watch_(game); }},
                                     time_of_day(game.time)));
        put_game_row(page, row.inset(16, 3).moved(0, -2), game, view_of(views_, *game.game).look(),
                     clear_ != nullptr);
    });
    if (pages_.pages() >= pages_worth_a_slider) {
        ui::slider(page,
                   {"page-slider", tr("Page"), footer, pages_.open(), pages_.pages() - 1,
                    [this](int wanted) { pages_.turn_to(wanted); }, std::to_string(pages_.open() + 1)},
                   theme::teal);
    }
    if (clear_) {
        ui::button(page, {"clear", tr("Clear history"), clear, clear_}, {ui::ButtonKind::paper, "bin"});
    }
}

} // namespace pegs
