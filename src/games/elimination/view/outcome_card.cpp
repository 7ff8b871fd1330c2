#include "games/elimination/view/parts.hpp"

#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {

namespace {

ui::Block caption_of(const std::string& words) {
    return ui::text(words, ui::centred(theme::display(21), theme::cream));
}

/// The digits are as large as their box.
ui::Block big_score(const ui::Page& page, const ui::Block& caption, Score score, Colour ink = theme::gold) {
    const ui::Block digits = ui::painted({20.0 + 8 * count_of(std::to_string(score))},
                                         {30 * page.text_scale(), 100}, [score, ink](ui::Page& on, Rect box) {
                                             ui::inscribe(on, std::to_string(score), box,
                                                          ui::centred(theme::display(box.h * 0.9), ink));
                                         });
    return ui::column({caption, digits}).padded(6, 0).middle();
}

/// A phone on its side has no room for a line that only adds to the rest.
ui::Block aside(const ui::Page& page, const ui::Block& line) {
    return ui::only_if(page.size().h > 420, line);
}

ui::Block cup() {
    return ui::figure({190, 190}, 0.24, put_trophy);
}

/// How the board ended, beside a picture on felt.
ui::Block board_end(const ui::Block& picture, bool good, const ui::Block& title, const ui::Block& words) {
    const ui::Block felt = on_felt(picture, good ? Felt::first : Felt::second);
    const ui::Block all = ui::column({title, words}, 6).middle();
    return ui::by_ems({{17, ui::panes({felt.sized({96}).grown(), all.sized({200}).grown(1.3)}, 20)},
                       {0, ui::column({all, felt.grown()}, 8).sized({})}});
}

ui::Block verdict(const std::string& words, bool good) {
    return ui::text(words, {theme::display(28), good ? theme::green : theme::ink});
}

std::string against_par(Score score, Score par) {
    if (score == par) {
        return tr("Right on par!");
    }
    return score < par ? tr("{0} under par!", par - score) : tr("{0} over par", score - par);
}

/// Who has just been knocked out, if anybody has.
ui::Block knocked_out(const ui::Page& page, const SeenGame& view) {
    const auto names =
        mapped(view.knocked_out, [&](int player) { return short_name(page, view.name(player), 7); });
    return ui::only_if(!names.empty(),
                       ui::text(tr("Out: {0}.", words::listing(names)), {theme::bold(17), theme::red}));
}

} // namespace

ui::Block outcome(const ui::Page& page, const SeenGame& view, bool tight) {
    const Game& game = view.game;
    const Pegboard& board = game.board();
    const Score score = game.total(0);
    const bool yours = view.listener().plays();
    const bool won = !game.winners().empty();
    const bool good = won || score <= view.par.value_or(-1);

    std::string title = view.par ? against_par(score, *view.par) : tr("Good game!");
    if (won) {
        title = yours ? tr("You win!") : tr("{0} wins!", view.name(view.owner));
    }
    std::string caption = yours ? tr("Your score") : tr("Score");
    if (!game.solitaire()) {
        caption = tr_n("Total for {0} round", "Total for {0} rounds", game.round());
    }
    const std::string par = view.par
                                ? tr("Par is {0}: best play with the same dice.", *view.par)
                                : tr("No par: best play would have needed rolls that you did not throw.");
    const ui::Block best =
        ui::only_if(view.new_best, ui::line(tr("New best!"), ui::centred(theme::display(22)))
                                       .padded(16, 3)
                                       .on([](ui::Page& on, Rect box) {
                                           ui::framed(on, box, box.h / 2, theme::gold, theme::gold_edge, 2);
                                       }));
    const ui::Block own = big_score(page, caption_of(caption), score);
    const ui::Block scores =
        view.par
            ? ui::by_ems(
                  {{15,
                    ui::grid({big_score(page, caption_of(tr("Score")), score).sized({}),
                              big_score(page, caption_of(tr("Par")), *view.par, theme::cream).sized({})})},
                   {0, own}})
            : own;
    const std::string lost =
        tight ? tr("No way to make {0}", board.remaining()) : why_lost(board, view.listener());
    const ui::Block last_board =
        ui::text(board.status() == Status::won ? all_done(game.rules()) : lost, ui::small_print);
    return board_end(won ? cup() : scores, good, ui::flow({verdict(title, good).grown(), best}, 8),
                     ui::column({ui::text(par, {theme::bold(tight ? 14 : 18)}), last_board}, 4));
}

SumParts handover(const ui::Page& page, const SeenGame& view) {
    const Pegboard& board = view.game.board();
    const bool won = board.status() == Status::won;
    const int player = view.game.to_move();
    const bool alone = view.game.players() == 1;
    const ui::Block next = ui::text(alone ? tr("Next: round {0}", view.game.round())
                                          : tr("Next: {0}", short_name(page, view.name(player), 7)),
                                    {theme::display(22), theme::red});
    // The next player's board may be on the table already, so the card says whose score it is.
    const ui::Block owner =
        token_emblem(nth(view.seats, view.owner), page.by_room(0.55, 1)).read_as(view.name(view.owner));
    const ui::Block score = big_score(page, alone ? caption_of(tr("Score")) : owner, board.score());
    return {
        board_end(won ? cup() : score, won,
                  verdict(won ? all_done(board.rules()) : tr("No way to make {0}", board.remaining()), won),
                  view.knocked_out.empty() ? ui::text(won ? "" : why_lost(board, {.watches = true}))
                                           : knocked_out(page, view)),
        pointing_at_roll(page, ui::row({token_emblem(nth(view.seats, player), 0.6), next.grown()}, 8))};
}

ui::Block result(const ui::Page& page, const SeenGame& view) {
    const Game& game = view.game;
    const Pegboard& board = game.board();
    const ui::Block picture = game.outright_winner() ? cup()
                                                     : big_score(page, caption_of(tr("Best score")),
                                                                 game.total(game.winners().front()));
    const ui::Block last_board =
        ui::text(board.status() == Status::won ? all_done(game.rules()) : why_lost(board, view.listener()),
                 ui::centred(theme::body(17)));
    return ui::column({view.computers_board() ? aside(page, last_board) : last_board,
                       on_felt(picture, Felt::first).grown()},
                      8);
}

} // namespace pegs::elimination
