#include "scenes/elimination/scene.hpp"

#include "ui/widgets.hpp"
#include "words/elimination.hpp"
#include "words/odds.hpp"

namespace pegs::scenes {
namespace {

using words::tr;

double lone_expected_total(const odds::EliminationOdds& solver, const elimination::Game& game) {
    const auto so_far = static_cast<double>(game.total(0));
    if (game.over()) {
        return so_far;
    }
    const double fresh = solver.outlook(elimination::Pegboard(game.rules())).expected_score;
    return so_far + solver.outlook(game.next_board()).expected_score +
           fresh * (game.rules().rounds - game.round());
}

} // namespace

Gauges EliminationScene::gauges(ui::Seconds at) {
    constexpr ui::Seconds glide_length = 0.5;
    if (game().players() == 1 && !game().solitaire()) {
        const auto solver = shows_odds() ? odds() : nullptr;
        if (!solver) {
            return {};
        }
        const double total = lone_expected_total(*solver, playing_out() ? before_ : game());
        return {tr("Expected total"), {Gauge{words::expected_score(total)}}};
    }
    const odds::Chances* latest = chances();
    if (latest == nullptr) {
        return {};
    }
    bars_.head_for(latest->by_seat, {now(), paced(glide_length)});
    return chance_gauges(bars_.at(at), latest->method);
}

bool EliminationScene::person_chooses() const {
    return may_roll_one() || (!rolling() && !match().computer_to_move() && !game().picks().empty());
}

bool EliminationScene::advice_is_late() const {
    return person_chooses() && (hinted_ || coach_open_) && (!odds() || drawn_unsolved_at_ == now());
}

EliminationScene::Hint EliminationScene::hint() const {
    const auto solver = hinted_ && person_chooses() ? odds() : nullptr;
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
        return words::tr_n("Best move: roll {0} die", "Best move: roll {0} dice", best.dice);
    }
    return best.pegs.empty() ? tr("Working it out…") : tr("Best move: {0}", words::pegs_added(best.pegs));
}

void EliminationScene::ask_for_hint() {
    if (person_chooses()) {
        hinted_ = true;
        ignored_.reset();
    }
}

ui::Control EliminationScene::hint_control(ui::Rect box) {
    return {"hint", tr("Hint"), box, [this] { ask_for_hint(); }, person_chooses()};
}

void EliminationScene::put_advice_buttons(ui::Page& page, ui::Rect strip) {
    const auto toggle_coach = [this] {
        coach_open_ = !coach_open_;
        ignored_.reset();
    };
    ui::button(page, hint_control(strip.column(0, 2, 8)), {ui::ButtonKind::gold, "hint"});
    ui::button(page, {"coach", tr("Coach"), strip.column(1, 2, 8), toggle_coach, person_chooses()},
               {coach_open_ ? ui::ButtonKind::resume : ui::ButtonKind::paper, coach_open_ ? "check" : ""});
}

} // namespace pegs::scenes
