#include "games/elimination/view/parts.hpp"

#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {

namespace {

void put_big_score(ui::Page& page, Rect box, const std::string& caption, Score score) {
    ui::label(page, caption, box.cut_top(box.h * 0.3), ui::centred(theme::display(23), theme::cream));
    // The digits fill their box already, so larger text leaves them as they are.
    const double size = box.h * 0.85 / page.enlarged(theme::display(1)).size;
    put_score_digits(page, score, box, ui::centred(theme::display(size), theme::gold));
}

void put_winners(ui::Page& page, Rect room, const SeenGame& view) {
    const std::vector<int> winners = view.game.winners();
    const int count = count_of(winners);
    Rect top = room.cut_top(count > 4 ? 52 : 84, 4);
    const std::string headline = count > 1 ? tr("It is a tie!") : tr("We have a winner!");
    const ui::Font font = theme::display(26);
    top = top.centred(std::min(top.w, top.h + page.width(headline, font) + 10), top.h);
    put_trophy(page, top.cut_left(top.h, 8).centre(), top.h / 170);
    ui::label(page, headline, top, {font, theme::gold});

    const int across = count > 2 ? 2 : 1;
    const int down = (count + across - 1) / across;
    const ui::Font name_font = theme::display(count == 1 ? 36 : 21);
    for (int place = 0; place < count; ++place) {
        const std::string name = view.name(nth(winners, place));
        Rect line = room.row(place / across, down).column(place % across, across, 8);
        if (across == 1) {
            line = line.centred(std::min(line.w, page.width(name, name_font) + 54), line.h);
        }
        put_leading_token(page, nth(view.seats, nth(winners, place)).token, line);
        ui::label(page, name, line, {name_font, theme::cream});
    }
}

} // namespace

Rect put_outcome(ui::Page& page, Rect card, const SeenGame& view) {
    const Pegboard& board = view.game.board();
    const bool yours = view.listener() == Listener::player;
    const bool won = board.status() == Status::won;
    Rect room = card.inset(20);
    const Rect felt = room.cut_left(std::min(280.0, room.w * 0.34), 24);
    put_felt(page, felt, won ? draw::green_felt : draw::blue_felt);
    if (won) {
        put_trophy(page, felt.centre(), felt.w / 205);
    } else {
        put_big_score(page, felt.centred(felt.w - 36, 140), yours ? tr("Your score") : tr("Score"),
                      board.score());
    }
    const Rect button = room.cut_bottom(64, 8);
    const std::string their_win =
        view.computers_board() ? tr("The computer wins!") : tr("{0} wins!", view.name(view.owner));
    const std::string cheer = yours ? tr("You win!") : their_win;
    ui::label(page, won ? cheer : tr("No way to make {0}", board.remaining()), room.cut_top(68),
              {theme::display(won ? 46 : 34), won ? theme::green : theme::red});
    const Rect moral = room.cut_bottom(48);
    ui::paragraph(page, won ? tr("Every hole is pegged.") : why_lost(board, view.listener()), room,
                  {theme::body(19)}, ui::Hang::top);
    ui::paragraph(page,
                  won ? tr("A score of 0 is the best there is.")
                      : tr("That ends the game. A lower score is better."),
                  moral, {theme::body(), theme::soft_ink});
    return button;
}

void put_handover(ui::Page& page, Rect card, const SeenGame& view) {
    const Pegboard& board = view.game.board();
    const bool won = board.status() == Status::won;
    // Hint and Coach may have taken the foot of the card.
    const bool low = card.h < 280;
    Rect room = card.inset(22, low ? 10 : 16);
    ui::label(page, won ? tr("Every hole is pegged!") : tr("No way to make {0}", board.remaining()),
              room.cut_top(44), ui::centred(theme::display(30), won ? theme::green : theme::red));
    Rect next = room.cut_bottom(low ? 42 : 54, low ? 4 : 8);
    const Rect felt = won ? room : room.cut_bottom(low ? 54 : 88, 4);
    put_felt(page, felt, won ? draw::green_felt : draw::blue_felt);
    if (low && !won) {
        ui::label(page, tr("Score: {0}", board.score()), felt.inset(20, 8),
                  ui::centred(theme::display(26), theme::gold));
    } else {
        put_big_score(page, felt.inset(20, 12), tr("Score"), board.score());
    }
    if (!won) {
        ui::paragraph(page, why_lost(board, view.listener()), room, ui::centred(theme::body(17)));
    }
    ui::icon(page, "back", next.cut_left(36, 8).centre(), 36, theme::red);
    const int player = view.game.to_move();
    put_leading_token(page, nth(view.seats, player).token, next);
    ui::label(page,
              view.game.players() > 1 ? tr("Next: {0}", view.name(player))
                                      : tr("Next: round {0}", view.game.round()),
              next, {theme::display(26), theme::red});
}

void put_result(ui::Page& page, Rect card, const SeenGame& view) {
    const Pegboard& board = view.game.board();
    const bool won = board.status() == Status::won;
    Rect room = card.inset(16);
    ui::paragraph(page, won ? tr("Every hole is pegged!") : why_lost(board, view.listener()),
                  room.cut_top(62, 6), ui::centred(theme::body(17)));
    put_felt(page, room, view.game.winners().empty() ? draw::blue_felt : draw::green_felt);
    if (view.game.players() > 1) {
        put_winners(page, room.inset(18, 14), view);
    } else {
        put_big_score(page, room.inset(20, 30),
                      tr_n("Total for {0} round", "Total for {0} rounds", view.game.rules().rounds),
                      view.game.total(0));
    }
}

} // namespace pegs::elimination
