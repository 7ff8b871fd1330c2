// The pad on a table whose players roll their own dice.
#include "table/table_scene.hpp"

#include "base/translate.hpp"
#include "table/dice_pad.hpp"
#include "ui/widgets.hpp"

namespace pegs {
namespace {

/// The dice that have been tapped, and an empty place for each of the others. The next is lit.
ui::Block slots(Dice dice, const Roll& tapped) {
    constexpr double pitch = 30;
    return ui::emblem({pitch * dice.count, 26}, [=](ui::Page& page, Point centre, double scale) {
        for (int die = 0; die < dice.count; ++die) {
            const Point at = centre + Point{(die - (dice.count - 1) / 2.0) * pitch * scale, 0};
            if (die < tapped.count()) {
                put_die(page, nth(tapped.faces(), die), dice.sides, 0, at, 0.32 * scale);
            } else {
                ui::framed(page, Rect::around(at, 24 * scale, 24 * scale), 6,
                           die == tapped.count() ? theme::gold : theme::sand, theme::soft_ink, 1.5);
            }
        }
    });
}

} // namespace

void TableScene::tap_face(int face) {
    latest_face_ = face;
    tapped_.add(face);
    if (tapped_.count() == match().game().dice_on_offer().front().count) {
        play(tapped_);
    } else {
        stage().say(tr("{0}: {1}", tr("Die {0}", tapped_.count()), face));
    }
}

bool TableScene::type_face(const ui::KeyPressed& input) {
    constexpr int largest_digit = 9;
    if (!input.is_digit() || !match().setup().own_dice || !TableScene::may_roll() ||
        session().count_is_owed()) {
        return false;
    }
    // Half a roll must not be lost because the last move is still being shown.
    if (playing_out()) {
        shown_at_ = now();
        say_what_is_due();
        show_afresh();
    }
    const int face = input.character - '0';
    const int sides = match().game().dice_on_offer().front().sides;
    if (sides > largest_digit) {
        roll();
    } else if (face >= 1 && face <= sides && may_roll()) {
        tap_face(face);
    }
    return true;
}

void TableScene::put_beside_board(ui::Page& page, const ui::Block& cards, Rect room) {
    pad_room_ = room;
    if (stage().top().name() != dice_pad_name) {
        cards.put(page, room);
    }
}

ui::Block TableScene::dice_pad(const ui::Page& page, Dice dice, const ui::Block& other) {
    const int player = match().game().to_move();
    const auto face_at = [&](int place) {
        const int face = place + 1;
        return face_button({.press = [this, face] { tap_face(face); },
                            .enabled = may_roll(),
                            .preferred = face == latest_face_},
                           tapped_.count(), face, dice.sides, 0);
    };
    const ui::Block question = ui::row(
        {token_emblem(nth(match().setup().seats, player), 0.5),
         ui::text(tr("What did {0} roll?", short_name(page, name_of(player), 6)), {theme::bold(17)}).grown(),
         slots(dice, tapped_)},
        8);
    const ui::Blocks buttons = tabulated(dice.sides, face_at);
    const ui::Block in_line = ui::grid(buttons, 0, 10);
    const ui::Block faces =
        in_line.put_by([in_line, buttons, half = (dice.sides + 1) / 2](ui::Page& on, Rect box) {
            on.draw(ui::Panel{box, 12, set_in(on.comfort()).felt(Felt::first)});
            // In a tall box, two lines make them larger.
            const bool stacked =
                box.h >= 2.4 * box.w / count_of(buttons) && box.w >= count_of(buttons) * on.finger();
            (stacked ? ui::grid(buttons, 0, half) : in_line).put(on, box);
        });
    const ui::Control careful{"roll", tr("Tap and confirm"), [this] { roll(); }, may_roll()};
    const auto foot = [&](ui::Caption caption) {
        return ui::panes(
            {ui::button(careful, {.icon = "hand", .size = 14, .caption = caption}).grown(), other.grown()},
            8);
    };
    return ui::column({ui::one_of({ui::spring(), question}, may_roll() ? 1 : 0), faces.grown(),
                       with_undo(ui::fitting({foot(ui::Caption::beside), foot(ui::Caption::none)}))},
                      6);
}

} // namespace pegs
