// How the table is laid out.
#include "games/elimination/view/scene.hpp"

#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {
namespace {

/// A button that throws `count` dice, with a picture of just that many.
ui::Block dice_choice(const ui::Control& control, int count, bool best) {
    const ui::Block dice =
        ui::emblem({28.0 * count, 28}, [count](ui::Page& page, Point centre, double scale) {
            for (int die = 0; die < count; ++die) {
                put_die(page, 5 - 2 * die, Dice{}.sides, 0,
                        centre + Point{(die - (count - 1) / 2.0) * 29 * scale, -1}, 0.32 * scale);
            }
        });
    const ui::Block sign = ui::only_if(best, best_sign(26));
    const ui::Block face =
        ui::fitting({ui::row({dice, ui::line(control.label, {theme::display(20), white}), sign}, 8).centre(),
                     ui::row({dice, sign}, 4).centre()});
    return ui::button_with(control, count > 1 ? ui::ButtonKind::main : ui::ButtonKind::resume,
                           face.padded(12, 0))
        .sized({84})
        .grown();
}

/// The parts of the table below its board.
struct TableParts {
    ui::Block tray;
    ui::Block buttons;
    ui::Block sum;
    ui::Block side;

    /// The tray beside the buttons, if there is room.
    ui::Block dice_strip(double height) const {
        if (!buttons) {
            return {};
        }
        return ui::card(!tray
                            ? buttons
                            : ui::fitting({ui::panes({tray.sized({106, 160}).at_most({ui::unlimited, height}),
                                                      buttons.grown(3)},
                                                     12),
                                           buttons}),
                        14);
    }

    /// The cards, with the dice under a thumb: at the foot of an upright page, and otherwise on the left.
    ui::Block cards(const ui::Page& page) const {
        if (page.upright()) {
            return ui::column({side, ui::card(sum, 16).grown(), dice_strip(page.size().h / 9)}, 16);
        }
        const double more = (1 + page.text_scale()) / 2;
        // On a low page, buttons have no room to go one above the other.
        const bool low = page.size().h < 250 * page.text_scale();
        const double margins = 2 * page.spaced(16);
        const double usual = std::max(page.by_room(180, 240) * more,
                                      low ? std::min(buttons.width(page).wanted, 300.0) + margins : 0);
        const double for_dice = tray ? usual : 6 * page.finger() + margins;
        const double for_sum = std::min(270 * more, page.size().w - 2 * margins - for_dice);
        const ui::Block dice = ui::card(ui::column({tray, buttons}, 14), 16).sized({for_dice});
        return ui::panes({dice.grown(side ? 0.3 : 1), ui::card(sum, 16).sized({for_sum}).grown(3),
                          side.sized({side.width(page).least}).grown(1.5)},
                         20);
    }
};

} // namespace

void EliminationScene::put_game(ui::Page& page) {
    SeenGame seen = view();
    seen.stance = waiting(page, nth(seen.seats, seen.owner), !board().finished());
    const Gauges readings = gauges(page.now());
    SeenGame laid = seen;
    if (laid_afresh()) {
        laid.owner = game().to_move();
        laid.round = game().round();
    }
    const Pegboard shown = shown_board();
    const ui::Block top = heading({score_pill(page, shown, true), score_pill(page, shown, false)});
    Places places(page, top);
    const ui::Block words =
        ui::only_if(places.inscribed, inscription(laid, game().players() == 1 ? readings : Gauges{}));
    const ui::Block whole = slab(page, words, true);
    const Rect board_box = places.take_board(
        page, whole, page.by_room(0.35, page.upright() ? 0.55 : 0.45) + (game().solitaire() ? 0.07 : 0));
    if (shows_ending() && game().players() > 1) {
        // Its writing would show in pieces around the ending's.
        slab(page, {}, false).put(page, board_box);
        put_ending(page, board_box, ending());
    } else {
        whole.put(page, board_box);
    }
    page.on_tap(board_box, [this](Point /*at*/) { peg(0); });
    put_beside_board(page, cards(page, laid, readings, places, match().setup().own_dice && may_roll()),
                     places.rest);
    top.put(page, places.heading);
}

ui::Block EliminationScene::cards(const ui::Page& page, const SeenGame& seen, const Gauges& readings,
                                  const Places& places, bool with_pad) {
    const Size room{places.rest.w, places.rest.h};
    const SumParts sum = sum_card(page, view(), false);
    const SumParts tight = advice().coach_open || game().over() ? sum_card(page, view(), true) : sum;
    const ui::Block dice = tray({Dice{}, board().roll(), tumble_, seen.counting});
    // A board with no room for words leaves a lone player's odds to the tray.
    const ui::Block gauge = ui::only_if(game().players() == 1 && !places.inscribed && page.text_scale() == 1,
                                        lone_gauge(readings));
    TableParts parts{ui::only_if(!with_pad, ui::column({dice, gauge}, 4).grown()),
                     with_pad ? pad(page) : with_undo(roll_buttons(seen)),
                     ui::column({sum.body.grown(), sum.prompt}, 8)};
    ui::Blocks choices;
    for (const ui::Block& side : side_cards(page, seen, readings)) {
        parts.side = side;
        choices.push_back(parts.cards(page));
    }
    // The scores make way for the coach or a long sentence, and after that the sum scrolls.
    const ui::Block scores = ui::only_if(bool{parts.side}, ui::icon_button(scoresheet(), "people"));
    parts.buttons = with_pad ? pad(page, scores) : ui::panes({parts.buttons.grown(), scores}, 8);
    parts.side = {};
    const std::string key =
        fmt::format("sum {} {} {}", match().moves().size(), advice().hinted, advice().coach_open);
    const auto offer = [&](const ui::Block& card) {
        parts.sum = card;
        choices.push_back(parts.cards(page));
    };
    offer(parts.sum);
    offer(ui::column({tight.body.grown(), tight.prompt}, 8));
    if (game().over() && game().players() == 1 && !watched() && !page.upright()) {
        // The dice make way for a lone player's result, whose buttons keep clear of where Roll was.
        const ui::Block ways = with_undo(tight.prompt).middle().sized({}).grown();
        choices.push_back(ui::card(ui::panes({tight.body.sized({}).grown(2.2), ways}, 16), 16));
    }
    offer(ui::column({ui::scroll(key, sum.body, 2.4), sum.prompt}, 8));
    offer(ui::scroll(key, ui::column({sum.prompt, sum.body}, 8), 1.5));
    const ui::Block best = ui::first_within(page, room, choices);
    return with_pad && !best.fits(page, room) ? cards(page, seen, readings, places, false)
                                              : ui::scroll("cards", best);
}

ui::Block EliminationScene::slab(const ui::Page& page, const ui::Block& words, bool numbered) {
    const auto* event = match().last_event<Event>();
    const auto put = [this, event, numbered, best = hint().pegs, counting = view().counting,
                      shown = shown_board()](ui::Page& on, const HoleRow& row, int hole) {
        // For a player who counts, every open hole looks alike.
        const bool offered = counting ? board().open().has(hole) : !game().check(Pick{hole});
        const bool enabled = offered && person_plays();
        const ui::Look look = offer_hole(on, row, hole, std::bind_front(&EliminationScene::peg, this),
                                         enabled, !shown.open().has(hole));
        on.on_tap(row.box(hole), [this, row](Point at) { peg(hole_at(row, at).value_or(0)); });
        const bool newest = event != nullptr && event->move == Move(Pick{hole});
        put_hole(on, row, hole,
                 {peg_in(hole, shown.open(), shown.pegging()), newest ? drop_.progress(on.now()) : 1,
                  enabled && !rolling(), look, best.has(hole), numbered ? hole : 0});
    };
    return pegboard(page, game().rules(), words, put);
}

ui::Block EliminationScene::pad(const ui::Page& page, const ui::Block& scores) {
    const ui::Control one{"roll-one", tapped().count() == 1 ? tr("Use {0}", tapped().total()) : tr("1 die"),
                          [this] { roll_one(); }};
    const ui::Block one_die = ui::button(
        one, {.kind = tapped().count() == 1 ? ui::ButtonKind::resume : ui::ButtonKind::paper, .size = 14});
    return dice_pad(page, Dice{}, ui::panes({ui::only_if(may_roll_one(), one_die.grown()), scores}, 8))
        .grown();
}

ui::Block EliminationScene::roll_buttons(const SeenGame& seen) {
    if (watched()) {
        return transport();
    }
    ui::Control usual = ui::preferred({"roll", tr("Roll"), [this] { roll(); }, may_roll()});
    if (seen.game.over()) {
        // It lies where Roll was, so that one tap too many does nothing.
        return ui::only_if(game().players() > 1, tally());
    }
    if (may_roll_one()) {
        usual.label = tr("2 dice");
        return ui::grid({dice_choice(usual, 2, hint().dice == 2),
                         dice_choice({"roll-one", tr("1 die"), [this] { roll_one(); }}, 1, hint().dice == 1)},
                        8)
            .tall({theme::finger, 66});
    }
    return ui::short_button(usual, {ui::ButtonKind::main, "die", 27});
}

SumParts EliminationScene::sum_card(const ui::Page& page, const SeenGame& seen, bool tight) {
    const bool under_way = rolling() || !board().finished();
    SumParts parts;
    if (rolling()) {
        parts = rolling_sum(page);
    } else if (under_way) {
        parts = board().roll().count() == 0 ? invitation(page, seen) : sum_so_far(page, seen);
    } else if (game().between_boards()) {
        parts = handover(page, seen);
    } else {
        return {game().players() == 1 ? outcome(page, seen, tight) : result(page, seen),
                ui::only_if(!watched(), ways_on())};
    }
    if (advice().coach_open && coach_can_speak() && !ignored_) {
        const auto [asked, played] = coached();
        const ui::Block reason = coach_reason(asked, odds(), played, tight ? 13 : 16);
        parts = {coach_list(asked, odds(), played, ui::only_if(!tight, reason)),
                 tight ? reason.sized({}) : parts.prompt};
    }
    const ui::Block advisers = ui::only_if(!watched() && (under_way || may_roll_one()), hint_and_coach());
    const ui::Block prompt = parts.prompt ? parts.prompt : ui::spring();
    const ui::Block foot = ui::by_ems(
        {{32, ui::row({prompt.grown(), advisers}, 12)},
         {18, ui::row({prompt.grown(), advisers.sized({8.5 * page.enlarged(theme::body()).size})}, 8)},
         {0, ui::flow({prompt.sized({190}).grown(), advisers.sized({2 * page.finger() + 12})}, 8)}});
    return {parts.body, foot};
}

ui::Control EliminationScene::scoresheet() {
    return {"scoresheet", tr("Scoresheet"), [this] { open_dialog<ScoresheetDialog>(stage(), view()); }};
}

ui::Blocks EliminationScene::side_cards(const ui::Page& page, const SeenGame& seen, const Gauges& readings) {
    if (game().solitaire()) {
        return {};
    }
    const ui::Control open = scoresheet();
    const ui::Block large = standings(page, seen, readings, 28).grown();
    const ui::Block table = standings(page, seen, readings, game().players() > 5 ? 14 : 18).grown();
    const ui::Block button = ui::button(open, {ui::ButtonKind::paper, "people", 17});
    const ui::Block icon = ui::icon_button(open, "people");
    const auto above = [](const ui::Block& scores, const ui::Block& way) {
        return ui::card(ui::column({scores.grown(), way}, 6), 12);
    };
    const auto beside = [&](const ui::Block& scores) {
        return ui::card(ui::panes({scores.grown(), icon.middle()}, 10), 10);
    };
    const int players = game().players();
    if (page.upright()) {
        return {beside(large), beside(table), beside(brief_standings(seen, readings, players))};
    }
    return {above(large, button), above(table, button), beside(table),
            above(brief_standings(seen, readings, (players + 3) / 4), button),
            above(brief_standings(seen, readings, 4).wide({210}), button)};
}

} // namespace pegs::elimination
