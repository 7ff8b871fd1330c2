#include "table/dice_pad.hpp"

#include "engine/words/words.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"

#include <utility>

namespace pegs {
namespace {

class DicePad : public Dialog {
public:
    DicePad(ui::Stage& stage, std::string player, Dice dice, const Rect& room,
            std::function<void(const Roll&)> done)
        : Dialog(stage, dice_pad_name), player_(std::move(player)), dice_(dice), room_(room),
          done_(std::move(done)), faces_(to_size(dice.count)) {}

    void compose(ui::Page& page) override {
        const ui::Block back =
            ui::button({"cancel", tr("Back"), [this] { close(); }}, {ui::ButtonKind::paper, "back", 21});
        const ui::Block use = ui::button(
            ui::preferred({"confirm",
                           complete() ? tr("Use {0}", words::addition(faces_)) : tr("Tap each die"),
                           [this] { confirm(); }, complete()}),
            {ui::ButtonKind::main, complete() ? "check" : "hand", 24});
        const std::string question = tr("What did {0} roll?", player_);
        const ui::Block asked = ui::text(question, {theme::display(26)});
        const ui::Block faces =
            ui::column(tabulated(dice_.count, [this](int die) { return faces_of(die); }), 10);
        const ui::Block buttons = ui::flow({back, use.grown()}, 12);
        for (const ui::Block& parts :
             {ui::panes(
                  {faces.sized({300}).grown(3), ui::column({asked.grown(), buttons}, 8).sized({280}).grown()},
                  20),
              ui::column({asked, faces.grown(), buttons}, 8)}) {
            if (const ui::Block sheet = ui::card(parts, 16); sheet.fits(page, {room_.w, room_.h})) {
                sheet.put(page, room_);
                return;
            }
        }
        ui::put_dialog(page, {dice_.sides <= 6 ? 700.0 : 900.0}, title(question), faces, buttons);
    }

    bool key(const ui::KeyPressed& input) override {
        const bool ends_number = input.key == ui::Key::space || input.key == ui::Key::enter;
        if (input.is_digit()) {
            type_digit(input.character - '0');
        } else if (input.key == ui::Key::escape) {
            close();
        } else if (ends_number && typing_) {
            open_die_ = -1;
            if (complete()) {
                confirm();
            }
        } else {
            open_die_ = -1;
            typing_ = typing_ && input.key == ui::Key::character;
            return false;
        }
        return true;
    }

private:
    ui::Block faces_of(int die) {
        constexpr int faces_to_a_line = 10;
        const auto faces = tabulated(dice_.sides, [&](int place) {
            return face_button({.press = [this, die, place] { tap(die, place + 1); }}, die, place + 1,
                               dice_.sides, nth(faces_, die));
        });
        const bool is_next = dice_.count > 1 && die == next_die_ && (typing_ || !complete());
        return on_felt(ui::grid(faces, 0, faces_to_a_line), Felt::first)
            .under([is_next](ui::Page& page, Rect box) {
                if (is_next) {
                    ui::framed(page, box.inset(-2), 16, transparent, theme::gold, 4);
                }
            })
            .grown();
    }

    void tap(int die, int face) {
        nth(faces_, die) = face;
        next_die_ = (die + 1) % dice_.count;
        open_die_ = -1;
        typing_ = false;
    }

    /// A 1 or a 2 stays open while a second digit could follow it.
    void type_digit(int digit) {
        constexpr int ten = 10;
        const int die = next_die_;
        if (open_die_ >= 0 && nth(faces_, open_die_) * ten + digit <= dice_.sides) {
            tap(open_die_, nth(faces_, open_die_) * ten + digit);
        } else if (const int face = digit == 0 ? ten : digit; face <= dice_.sides) {
            tap(die, face);
            open_die_ = face * ten <= dice_.sides ? die : -1;
        }
        typing_ = true;
    }

    bool complete() const { return std::ranges::count(faces_, 0) == 0; }

    void confirm() {
        Roll roll;
        for (const int face : faces_) {
            roll.add(face);
        }
        close();
        done_(roll);
    }

    std::string player_;
    Dice dice_;
    const Rect& room_;
    std::function<void(const Roll&)> done_;
    std::vector<int> faces_; ///< 0 for a die that has not been given.
    int next_die_ = 0;       ///< The one that a typed number is for.
    int open_die_ = -1;      ///< The one whose number may get a second digit, if any.
    bool typing_ = false;    ///< The faces are being typed, so Enter and Space are not for the focus.
};

} // namespace

ui::Block face_button(ui::Control control, int die, int face, int sides, int shown) {
    const bool chosen = shown == face;
    control.id = fmt::format("die-{}-face-{}", die + 1, face);
    control.label = std::to_string(face);
    const auto paint = [=, dull = !control.enabled || (shown != 0 && !chosen)](
                           ui::Page& page, Rect box, ui::Look look, const ui::Block& /*content*/) {
        const Rect place = box.fitted({1, 1}).inset(2);
        if (look.focused) {
            ui::focus_ring(page, place.inset(3), 10);
        }
        if (chosen || look.hovered) {
            page.draw(ui::Panel{place, 14, theme::gold.faded(chosen ? 1 : 0.35)});
        }
        put_die(page, face, sides, 0, place.centre() + Point{0, look.pressed ? 0 : -2.0}, place.w / 104,
                dull && !look.hovered ? 0.62 : 1);
        if (chosen) {
            const Point corner{place.right() - 6, place.y + 6};
            ui::disc(page, corner, 22, theme::ink);
            ui::icon(page, "check", corner, 15, white);
        }
    };
    const ui::Span side{theme::finger, sides <= 8 ? 96.0 : 72.0};
    return ui::pressable(ui::choice(ui::described(control, tr("Die {0}", die + 1)), chosen),
                         ui::painted({theme::finger, side.wanted}, side, {}), paint);
}

void ask_for_faces(ui::Stage& stage, std::string player, Dice dice, const Rect& room,
                   std::function<void(const Roll&)> done) {
    open_dialog<DicePad>(stage, std::move(player), dice, room, std::move(done));
}

} // namespace pegs
