#include "scenes/elimination/scene.hpp"

#include "rules/elimination/guard.hpp"
#include "scenes/app.hpp"
#include "scenes/common/advice.hpp"
#include "scenes/common/artwork.hpp"
#include "scenes/common/celebration.hpp"
#include "scenes/common/dice_tray.hpp"
#include "scenes/elimination/labels.hpp"
#include "scenes/elimination/odds_view.hpp"
#include "scenes/elimination/outcome_card.hpp"
#include "scenes/elimination/pegboard_view.hpp"
#include "scenes/elimination/scoresheet.hpp"
#include "scenes/elimination/sum_card.hpp"
#include "ui/widgets.hpp"
#include "words/elimination.hpp"

namespace pegs::scenes {

using words::tr;

namespace {

/// A button that throws `count` dice, with a picture of just that many.
void put_dice_choice(ui::Page& page, const ui::Control& control, int count, bool best) {
    ui::button(page, control, {count > 1 ? ui::ButtonKind::main : ui::ButtonKind::resume, "", 20});
    ui::Rect pictures = control.box.inset(10, 0).moved(0, -3);
    for (int die = 0; die < count; ++die) {
        put_die(page, 5 - 2 * die, Dice{}.sides, 0, pictures.cut_left(30).centre(), 0.34);
    }
    if (best) {
        put_best_sign(page, {control.box.right() - 24, control.box.centre().y - 2}, 36);
    }
}

} // namespace

EliminationScene::EliminationScene(App& app, Match<elimination::Game>& match)
    : GameScene(app, match), before_(match.game()) {}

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

ui::Seconds EliminationScene::show(const Event& event, const elimination::Game& before) {
    constexpr ui::Seconds time_to_read_outcome = 2;
    constexpr ui::Seconds drop_length = 0.16;
    ignored_.reset();
    before_ = before;
    // A quick player may act before the last move has played out, which simply ends it.
    const bool rolled = std::holds_alternative<Roll>(event.move);
    advice_.hinted = advice_.hinted && !rolled && board().status() == elimination::Status::peg;
    // An open coach would tell a player who counts the total of the new roll.
    advice_.coach_open = advice_.coach_open && !(rolled && match().setup().aids.count_yourself);
    // It would also hide how this board ended, if the next begins with a choice of dice.
    advice_.coach_open =
        advice_.coach_open && !(game().between_boards() && game().dice_on_offer().size() > 1);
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
        return GameScene::key(input);
    }
    peg(static_cast<int>(index) + 1);
    return true;
}

void EliminationScene::stray_click(ui::Point at, ui::Size page) {
    const EliminationLayout places = layout(page);
    if (places.pegboard.contains(at)) {
        peg(hole_at(places.holes, at).value_or(0));
    } else if (places.tray.contains(at)) {
        roll();
    }
}

EliminationLayout EliminationScene::layout(ui::Size page) const {
    return lay_out_elimination(page, board().rules().holes,
                               {.side_card = !game().solitaire(),
                                .second_button = may_roll_one() || (!watched() && !game().solitaire() &&
                                                                    game().over() && !rolling())});
}

TableView EliminationScene::view() const {
    const std::optional<Event>& event = match().last_event();
    const Setup<elimination::Game>& setup = match().setup();
    TableView seen{rolling() ? before_ : game(), setup.seats, event ? event->player : 0,
                   event ? event->round : 1};
    seen.counting = setup.aids.count_yourself && !setup.seats[seen.owner].is_computer() &&
                    board().status() == elimination::Status::peg;
    seen.watched = watched();
    if (ignored_) {
        seen.nudge = ignored_->why
                         ? words::why_ignored(*ignored_->why, ignored_->hole, board(), seen.counting)
                         : words::why_guarded(ignored_->hole);
    } else if (advice_.hinted) {
        seen.nudge = hint_in_words();
    }
    return seen;
}

void EliminationScene::compose(ui::Page& page) {
    const EliminationLayout places = layout(page.size());
    if (!odds()) {
        advice_.drawn_unsolved_at = now();
    }
    const TableView seen = view();
    put_table(page);
    put_pegboard(page, places);
    put_nameplate(page, places, seen);
    put_holes(page, places.holes, seen);
    put_dice_card(page, places, seen);
    put_sum_card(page, places.sum_card, seen);
    if (game().solitaire()) {
        put_lone_gauge(page, places.lone_gauge, gauges(page.now()), ui::theme::teal);
    } else {
        put_side_card(page, places.side_card, seen);
    }
    if (const ui::Rect spare = heading(page, places.heading, 30); spare.w > 0) {
        put_score_pill(page, spare, board());
    }
    put_confetti(page, celebration());
}

void EliminationScene::put_holes(ui::Page& page, const HoleRow& row, const TableView& seen) {
    const std::optional<elimination::Event>& event = match().last_event();
    const elimination::Holes best = hint().pegs;
    for (int hole = 1; hole <= row.count; ++hole) {
        // For a player who counts, every open hole looks alike.
        const bool offered = seen.counting ? board().open().has(hole) : !game().check(Pick{hole});
        const bool enabled = offered && person_plays();
        const ui::Look look =
            page.add({.id = fmt::format("hole-{}", hole),
                      .label = std::to_string(hole),
                      .box = row.box(hole),
                      .press = [this, hole] { peg(hole); },
                      .enabled = enabled,
                      .preferred = true,
                      .shape = [row, hole](ui::Point at) { return hole_at(row, at) == hole; }});
        const bool newest = event && event->move == Move(Pick{hole});
        put_hole(page, row, hole,
                 {peg_in(hole, board().open(), board().pegging()), newest ? drop_.progress(page.now()) : 1,
                  enabled && !rolling(), look, best.has(hole)});
    }
}

void EliminationScene::put_dice_card(ui::Page& page, const EliminationLayout& places, const TableView& seen) {
    ui::card(page, places.dice_card);
    put_dice_tray(page, places.tray, {Dice{}, board().roll(), tumble_, seen.counting});
    if (watched()) {
        return;
    }
    ui::Control usual{.id = "roll",
                      .label = tr("Roll"),
                      .box = places.roll,
                      .press = [this] { roll(); },
                      .enabled = may_roll(),
                      .preferred = true};
    if (seen.game.over() && !game().solitaire()) {
        ui::button(page, play_again(places.roll), {ui::ButtonKind::resume, "restart", 22});
        ui::button(page, review(places.below_roll), {ui::ButtonKind::paper, "", 19});
    } else if (may_roll_one()) {
        usual.label = tr("2 dice");
        put_dice_choice(page, usual, 2, hint().dice == 2);
        put_dice_choice(page, {"roll-one", tr("1 die"), places.below_roll, [this] { roll_one(); }}, 1,
                        hint().dice == 1);
    } else {
        ui::button(page, usual, {ui::ButtonKind::main, "die", 27});
    }
}

void EliminationScene::put_sum_card(ui::Page& page, ui::Rect card, const TableView& seen) {
    ui::card(page, card);
    if (rolling() || !board().finished()) {
        put_play(page, card, seen);
    } else if (game().between_boards() && may_roll_one()) {
        put_handover(page, ui::Rect(card).cut_top(card.h - ui::theme::finger - 16), seen);
        put_advice(page, card);
    } else if (game().between_boards()) {
        put_handover(page, card, seen);
    } else if (game().solitaire()) {
        ui::Rect next = put_outcome(page, card, seen);
        if (watched()) {
            return;
        }
        ui::button(page, play_again(next.cut_left(next.w * 0.62, 8)),
                   {ui::ButtonKind::resume, "restart", 22});
        ui::button(page, review(next), {ui::ButtonKind::paper, "", 19});
    } else {
        put_result(page, card, seen);
    }
}

void EliminationScene::put_play(ui::Page& page, ui::Rect card, const TableView& seen) {
    if (rolling()) {
        put_rolling(page, card);
    } else if (board().roll().count() == 0) {
        put_invitation(page, card, seen);
    } else {
        put_sum(page, card, seen);
    }
    if (!watched()) {
        put_advice(page, card);
    }
}

void EliminationScene::put_side_card(ui::Page& page, ui::Rect card, const TableView& seen) {
    ui::card(page, card);
    ui::Rect room = card.inset(12);
    const auto open_sheet = [this] { app().open_dialog(std::make_unique<ScoresheetDialog>(app(), view())); };
    ui::button(page, {"scoresheet", tr("Scoresheet"), room.cut_bottom(ui::theme::finger, 6), open_sheet},
               {ui::ButtonKind::paper, "people", 17});
    const Gauges readings = gauges(page.now());
    ui::Rect column;
    ui::Rect caption;
    if (game().players() == 1) {
        put_lone_gauge(page, room.cut_bottom(ui::theme::finger, 6), readings, ui::theme::teal);
    } else if (shows_odds()) {
        caption = room.cut_bottom(18, 1);
        column = room.cut_right(room.w > 300 ? 72 : 58, 4);
    }
    put_scoresheet(page, room, seen, seen.round);
    if (column.w > 0) {
        put_chance_column(page, column, seen, readings);
        ui::label(page, readings.heading, caption,
                  {ui::theme::body(15), ui::theme::soft_ink, ui::Align::right});
    }
}

} // namespace pegs::scenes
