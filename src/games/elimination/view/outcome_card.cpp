#include "games/elimination/view/parts.hpp"

#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {

namespace {

/// The digits are as large as their box.
ui::Block big_score(const ui::Page& page, const std::string& caption, Score score) {
    const ui::Block digits =
        ui::painted({20.0 + 8 * count_of(std::to_string(score))}, {30 * page.text_scale(), 100},
                    [score](ui::Page& on, Rect box) {
                        ui::inscribe(on, std::to_string(score), box,
                                     ui::centred(theme::display(box.h * 0.9), theme::gold));
                    });
    return ui::column({ui::text(caption, ui::centred(theme::display(21), theme::cream)), digits})
        .padded(6, 0)
        .middle();
}

/// A phone on its side has no room for a line that only adds to the rest.
ui::Block aside(const ui::Page& page, const ui::Block& line) {
    return ui::only_if(page.size().h > 420, line);
}

ui::Block cup() {
    return ui::figure({190, 190}, 0.24, put_trophy);
}

/// How the board ended, beside a picture on felt.
ui::Block board_end(const ui::Block& picture, bool won, const std::string& title, const ui::Block& words) {
    const ui::Block felt = on_felt(picture, won ? Felt::first : Felt::second);
    const ui::Block all =
        ui::column({ui::text(title, {theme::display(28), won ? theme::green : theme::red}), words}, 6)
            .middle();
    return ui::by_ems({{17, ui::panes({felt.sized({96}).grown(), all.sized({200}).grown(2)}, 20)},
                       {0, ui::column({all, felt.grown()}, 8)}});
}

} // namespace

ui::Block outcome(const ui::Page& page, const SeenGame& view) {
    const Pegboard& board = view.game.board();
    const bool yours = view.listener().plays();
    const bool won = board.status() == Status::won;

    const std::string cheer = yours ? tr("You win!") : tr("{0} wins!", view.name(view.owner));
    return board_end(
        won ? cup() : big_score(page, yours ? tr("Your score") : tr("Score"), board.score()), won,
        won ? cheer : tr("No way to make {0}", board.remaining()),
        ui::column({ui::text(won ? tr("Every hole is pegged.") : why_lost(board, view.listener()),
                             {theme::body(18)}),
                    aside(page, ui::text(won ? tr("A score of 0 is the best there is.")
                                             : tr("That ends the game. A lower score is better."),
                                         ui::small_print))},
                   8));
}

SumParts handover(const ui::Page& page, const SeenGame& view) {
    const Pegboard& board = view.game.board();
    const bool won = board.status() == Status::won;
    const int player = view.game.to_move();
    const ui::Block next =
        ui::text(view.game.players() > 1 ? tr("Next: {0}", short_name(page, view.name(player), 7))
                                         : tr("Next: round {0}", view.game.round()),
                 {theme::display(22), theme::red});
    return {board_end(big_score(page, tr("Score"), board.score()), won,
                      won ? tr("Every hole is pegged!") : tr("No way to make {0}", board.remaining()),
                      ui::text(won ? "" : why_lost(board, view.listener()))),
            pointing_at_roll(page, ui::row({token_emblem(nth(view.seats, player), 0.6), next.grown()}, 8))};
}

ui::Block result(const ui::Page& page, const SeenGame& view) {
    const Pegboard& board = view.game.board();
    const ui::Block picture =
        view.game.players() > 1
            ? big_score(page, tr("Best score"), std::ranges::min(view.game.totals()))
            : big_score(page, tr_n("Total for {0} round", "Total for {0} rounds", view.game.rules().rounds),
                        view.game.total(0));
    const ui::Block last_board = ui::text(board.status() == Status::won ? tr("Every hole is pegged!")
                                                                        : why_lost(board, view.listener()),
                                          ui::centred(theme::body(17)));
    return ui::column({view.computers_board() ? aside(page, last_board) : last_board,
                       on_felt(picture, view.game.winners().empty() ? Felt::second : Felt::first).grown()},
                      8);
}

} // namespace pegs::elimination
