#include "games/elimination/view/scene.hpp"

#include "engine/words/odds.hpp"
#include "games/elimination/view/coach_view.hpp"
#include "games/elimination/words.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {

namespace {

Pegboard before_its_pegs(const Pegboard& board) {
    Pegboard earlier(board.rules(), board.open() + board.pegging());
    earlier.apply(board.roll());
    return earlier;
}

} // namespace

Gauges EliminationScene::gauges(Seconds at) {
    if (game().players() == 1 && !game().solitaire()) {
        const auto solver = shows_odds() ? odds() : nullptr;
        if (!solver) {
            return {};
        }
        const double total = solver->expected_total(playing_out() ? before_ : game(), 0);
        return {tr("Expected total"), {Gauge{words::amount(total)}}};
    }
    return win_gauges(at);
}

bool EliminationScene::person_chooses() const {
    return may_roll_one() || (!rolling() && !match().computer_to_move() && !game().picks().empty());
}

bool EliminationScene::looks_back() const {
    return may_roll() && !may_roll_one() && !board().finished() && !board().pegging().empty();
}

EliminationScene::Hint EliminationScene::hint() const {
    const auto solver = advice().hinted && person_chooses() ? odds() : nullptr;
    if (!solver) {
        return {};
    }
    if (may_roll_one()) {
        return {.dice = solver->best_dice(game().next_board().open()).count};
    }
    return {.pegs = solver->rank(board()).front().pegs};
}

std::string EliminationScene::hint_in_words() const {
    const Hint best = hint();
    if (best.dice > 0) {
        return tr_n("Best move: roll {0} die", "Best move: roll {0} dice", best.dice);
    }
    return best.pegs.empty() ? tr("Working it out…") : tr("Best move: {0}", pegs_added(best.pegs));
}

void EliminationScene::ask_for_hint() {
    if (person_chooses()) {
        advice().hinted = true;
        ignored_.reset();
    }
}

void EliminationScene::put_advice(ui::Page& page, Rect card) {
    const SumPlaces places = lay_out_sum_card(card);
    if (advice().coach_open && coach_can_speak() && !ignored_) {
        page.draw(ui::Panel{places.coach.inset(-4), 14, ui::theme::paper});
        if (looks_back()) {
            put_ranked_moves(page, places.coach, before_its_pegs(board()), odds().get(), board().pegging());
        } else {
            put_ranked_moves(page, places.coach, game().next_board(), odds().get());
        }
    }
    put_hint_and_coach(page, advice(),
                       {places.advice.column(0, 2, 8), places.advice.column(1, 2, 8), person_chooses(),
                        [this] { ignored_.reset(); }, looks_back()});
}

} // namespace pegs::elimination
