#include "games/snakes/view/scene.hpp"

#include "engine/words/odds.hpp"
#include "games/snakes/words.hpp"
#include "ui/widgets.hpp"

namespace pegs::snakes {
namespace {

double lone_turns_to_go(const odds::SnakesOdds& solver, const Game& game) {
    if (!game.choices().empty()) {
        return solver.rank(game).front().value;
    }
    const odds::LoneToken& lone = solver.lone();
    return lone.expected_turns(game.squares().front(), lone.table().stage_after(game.earlier_rolls()));
}

} // namespace

Gauges SnakesScene::gauges(Seconds at) {
    if (game().players() == 1) {
        const auto solver = shows_odds() && !shown().over() ? odds() : nullptr;
        if (!solver) {
            return {};
        }
        return {tr("Expected turns to go"), {Gauge{words::amount(lone_turns_to_go(*solver, shown()))}}};
    }
    return win_gauges(at);
}

bool SnakesScene::has_advice() const {
    return !watched() && game().rules().choose && game().rules().dice.count > 1 &&
           !std::ranges::all_of(match().setup().seats, &Seat::is_computer);
}

bool SnakesScene::person_chooses() const {
    return !playing_out() && !game().choices().empty() && !match().computer_to_move();
}

std::optional<Walk> SnakesScene::hint() const {
    const auto solver = advice().hinted ? odds() : nullptr;
    return solver ? std::optional(solver->rank(game()).front().walk) : std::nullopt;
}

Rect SnakesScene::put_advice_buttons(ui::Page& page, Rect tray) {
    using ui::theme::finger;
    constexpr double tray_with_room_below = 180;
    const bool below = tray.h >= tray_with_room_below;
    const Rect strip = below ? tray.cut_bottom(finger, 10) : tray.cut_right(100, 8);
    const auto place = [&](int index) {
        return below ? strip.column(index, 2, 8)
                     : strip.centred(strip.w, std::min(strip.h, 2 * finger + 12))
                           .row(index, 2, std::min(strip.h - 2 * finger, 8.0));
    };
    put_hint_and_coach(page, advice(), {place(0), place(1), person_chooses()});
    return tray;
}

} // namespace pegs::snakes
