#include "games/elimination/view/scene.hpp"

#include "rules/elimination/guard.hpp"

#include <algorithm>
#include <string_view>

namespace pegs::elimination {

EliminationScene::EliminationScene(App& app, Match<Game>& match)
    : TableScene(app, match), before_(match.game()) {}

void EliminationScene::roll_one() {
    if (may_roll_one()) {
        roll(game().dice_on_offer().back());
    }
}

void EliminationScene::peg(int hole) {
    if (match().computer_to_move()) {
        return;
    }
    const std::optional<Refusal> refusal = game().check(Pick{hole});
    if (refusal || (match().setup().aids.guard && elimination::guard_declines(board(), hole))) {
        ignored_ = Ignored{refusal, hole};
        ++ignored_clicks_;
    } else {
        play(Pick{hole});
    }
}

Seconds EliminationScene::show(const Event& event, const Game& before) {
    constexpr Seconds time_to_read_outcome = 2;
    constexpr Seconds drop_length = 0.16;
    ignored_.reset();
    before_ = before;
    // A quick player may act before the last move has played out, which simply ends it.
    const bool rolled = std::holds_alternative<Roll>(event.move);
    advice().hinted = advice().hinted && !rolled && board().status() == Status::peg;
    // An open coach would tell a player who counts the total of the new roll.
    advice().coach_open = advice().coach_open && !(rolled && match().setup().aids.count_yourself);
    // It would also hide how this board ended, if the next begins with a choice of dice.
    advice().coach_open =
        advice().coach_open && !(game().between_boards() && game().dice_on_offer().size() > 1);
    tumble_ = {now(), rolled ? paced(tumble_of(event.player)) : 0};
    drop_ = {now(), rolled ? 0 : paced(drop_length)};
    Soundtrack& sounds = new_soundtrack();
    if (const auto* pick = std::get_if<Pick>(&event.move)) {
        sounds.add(drop_.end(), sound::peg(pick->number));
    } else if (tumble_of(event.player) > 0) {
        sounds.add(now(), {sound::Effect::dice, tumble_.length});
    }
    const bool board_clears_itself = game().between_boards() && !person_plays();
    return std::max(tumble_.end(), drop_.end()) + (board_clears_itself ? paced(time_to_read_outcome) : 0);
}

bool EliminationScene::key(const ui::KeyPressed& input) {
    if (input.key == ui::Key::character && input.character == 'o') {
        roll_one();
        return true;
    }
    if (input.key == ui::Key::character && input.character == 'h') {
        ask_for_hint();
        return true;
    }
    const std::size_t index = std::string_view("1234567890-=").find(input.character);
    if (input.key != ui::Key::character || index == std::string_view::npos) {
        return TableScene::key(input);
    }
    peg(static_cast<int>(index) + 1);
    return true;
}

void EliminationScene::stray_click(Point at, Size page) {
    const EliminationLayout places = layout(page);
    if (places.pegboard.contains(at)) {
        peg(hole_at(places.holes, at).value_or(0));
    } else if (places.tray.contains(at)) {
        roll();
    }
}

} // namespace pegs::elimination
