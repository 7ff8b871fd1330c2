#include "games/elimination/view/scene.hpp"

#include "games/elimination/view/labels.hpp"
#include "games/elimination/view/outcome_card.hpp"
#include "games/elimination/view/pegboard_view.hpp"
#include "games/elimination/view/scoresheet.hpp"
#include "games/elimination/view/sum_card.hpp"
#include "games/elimination/words.hpp"
#include "shell/app.hpp"
#include "table/advice.hpp"
#include "table/artwork.hpp"
#include "table/celebration.hpp"
#include "table/dice_tray.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {

namespace {

/// A button that throws `count` dice, with a picture of just that many.
void put_dice_choice(ui::Page& page, const ui::Control& control, int count, bool best) {
    ui::button(page, control, {count > 1 ? ui::ButtonKind::main : ui::ButtonKind::resume, "", 20});
    Rect pictures = control.box.inset(10, 0).moved(0, -3);
    for (int die = 0; die < count; ++die) {
        put_die(page, 5 - 2 * die, Dice{}.sides, 0, pictures.cut_left(30).centre(), 0.34);
    }
    if (best) {
        put_best_sign(page, {control.box.right() - 24, control.box.centre().y - 2}, 36);
    }
}

} // namespace

EliminationLayout EliminationScene::layout(Size page) const {
    return lay_out_elimination(page, board().rules().holes,
                               {.side_card = !game().solitaire(),
                                .second_button = may_roll_one() || (!watched() && !game().solitaire() &&
                                                                    game().over() && !rolling())});
}

TableView EliminationScene::view() const {
    const std::optional<Event>& event = match().last_event();
    const Setup<Game>& setup = match().setup();
    TableView seen{rolling() ? before_ : game(), setup.seats, event ? event->player : 0,
                   event ? event->round : 1};
    seen.counting = setup.aids.count_yourself && !setup.seats[seen.owner].is_computer() &&
                    board().status() == Status::peg;
    seen.watched = watched();
    if (ignored_) {
        seen.nudge = ignored_->why ? why_ignored(*ignored_->why, ignored_->hole, board(), seen.counting)
                                   : why_guarded(ignored_->hole);
    } else if (advice().hinted) {
        seen.nudge = hint_in_words();
    }
    return seen;
}

void EliminationScene::compose(ui::Page& page) {
    const EliminationLayout places = layout(page.size());
    if (!odds()) {
        advice().drawn_unsolved_at = now();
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
    if (const Rect spare = put_heading(page, places.heading, 30); spare.w > 0) {
        put_score_pill(page, spare, board());
    }
    put_confetti(page, celebration());
}

void EliminationScene::put_holes(ui::Page& page, const HoleRow& row, const TableView& seen) {
    const std::optional<Event>& event = match().last_event();
    const Holes best = hint().pegs;
    for (int hole = 1; hole <= row.count; ++hole) {
        // For a player who counts, every open hole looks alike.
        const bool offered = seen.counting ? board().open().has(hole) : !game().check(Pick{hole});
        const bool enabled = offered && person_plays();
        const ui::Look look = page.add({.id = fmt::format("hole-{}", hole),
                                        .label = std::to_string(hole),
                                        .box = row.box(hole),
                                        .press = [this, hole] { peg(hole); },
                                        .enabled = enabled,
                                        .preferred = true,
                                        .shape = [row, hole](Point at) { return hole_at(row, at) == hole; }});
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
        put_ways_on(page, places.roll, places.below_roll);
    } else if (may_roll_one()) {
        usual.label = tr("2 dice");
        put_dice_choice(page, usual, 2, hint().dice == 2);
        put_dice_choice(page, {"roll-one", tr("1 die"), places.below_roll, [this] { roll_one(); }}, 1,
                        hint().dice == 1);
    } else {
        ui::button(page, usual, {ui::ButtonKind::main, "die", 27});
    }
}

void EliminationScene::put_sum_card(ui::Page& page, Rect card, const TableView& seen) {
    ui::card(page, card);
    if (rolling() || !board().finished()) {
        put_play(page, card, seen);
    } else if (game().between_boards() && may_roll_one()) {
        put_handover(page, Rect(card).cut_top(card.h - ui::theme::finger - 16), seen);
        put_advice(page, card);
    } else if (game().between_boards()) {
        put_handover(page, card, seen);
    } else if (game().solitaire()) {
        const Rect strip = put_outcome(page, card, seen);
        if (!watched()) {
            put_ways_on(page, strip);
        }
    } else {
        put_result(page, card, seen);
    }
}

void EliminationScene::put_play(ui::Page& page, Rect card, const TableView& seen) {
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

void EliminationScene::put_side_card(ui::Page& page, Rect card, const TableView& seen) {
    ui::card(page, card);
    Rect room = card.inset(12);
    const auto open_sheet = [this] { app().open_dialog<ScoresheetDialog>(view()); };
    ui::button(page, {"scoresheet", tr("Scoresheet"), room.cut_bottom(ui::theme::finger, 6), open_sheet},
               {ui::ButtonKind::paper, "people", 17});
    const Gauges readings = gauges(page.now());
    Rect column;
    Rect caption;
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

} // namespace pegs::elimination
