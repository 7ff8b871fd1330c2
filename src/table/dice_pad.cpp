#include "table/dialog.hpp"

#include "engine/words/words.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"

#include <utility>

namespace pegs {
namespace {

constexpr int faces_to_a_line = 10;
constexpr double strip_margin = 10;

int lines_of_faces(Dice dice) {
    return (dice.sides + faces_to_a_line - 1) / faces_to_a_line;
}

double face_cell(Dice dice) {
    return dice.sides <= 8 ? 96 : 72;
}

class DicePad : public Dialog {
public:
    DicePad(ui::Stage& stage, std::string player, Dice dice, std::function<void(const Roll&)> done)
        : Dialog(stage, "own-dice"), player_(std::move(player)), dice_(dice), done_(std::move(done)),
          faces_(to_size(dice.count)) {}

    void compose(ui::Page& page) override {
        const double cell = face_cell(dice_);
        const double strip = lines_of_faces(dice_) * cell + 2 * strip_margin;
        const double width = std::max(560.0, std::min(dice_.sides, faces_to_a_line) * cell + 40);
        Rect room = ui::dialog(page, {width + 56, dice_.count * (strip + 8) + 178});
        const ui::Font title = theme::display(28);
        ui::label(page, tr("What did {0} roll?", ui::cut_to_width(page, player_, title, room.w / 2)),
                  room.cut_top(44, 12), {title});
        for (int die = 0; die < dice_.count; ++die) {
            put_faces(page, die, room.cut_top(strip, 8));
        }
        Rect buttons = room.cut_bottom(60);
        ui::button(page, {"cancel", tr("Back"), buttons.cut_left(170, 20), [this] { close(); }},
                   {ui::ButtonKind::paper, "back", 21});
        ui::button(page,
                   ui::preferred({"confirm",
                                  complete() ? tr("Use {0}", words::addition(faces_)) : tr("Tap each die"),
                                  buttons, [this] { confirm(); }, complete()}),
                   {ui::ButtonKind::main, complete() ? "check" : "hand", 24});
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
    void put_faces(ui::Page& page, int die, Rect box) {
        put_felt(page, box, draw::green_felt);
        if (dice_.count > 1 && die == next_die_ && (typing_ || !complete())) {
            ui::icon(page, "play", {box.x - 13, box.centre().y}, 24, theme::red);
        }
        const double cell = face_cell(dice_);
        const int lines = lines_of_faces(dice_);
        const int across = (dice_.sides + lines - 1) / lines;
        const Rect grid = box.centred(across * cell, lines * cell);
        for (int face = 1; face <= dice_.sides; ++face) {
            const Rect place =
                grid.row((face - 1) / across, lines).column((face - 1) % across, across).inset(3);
            const bool chosen = nth(faces_, die) == face;
            const ui::Control control{fmt::format("die-{}-face-{}", die + 1, face), std::to_string(face),
                                      place, [this, die, face] { tap(die, face); }};
            const ui::Look look =
                page.add(ui::choice(ui::described(control, tr("Die {0}", die + 1)), chosen));
            if (look.focused) {
                ui::focus_ring(page, place.inset(3), 10);
            }
            if (chosen || look.hovered) {
                page.draw(ui::Panel{place, 14, theme::gold.faded(chosen ? 1 : 0.35)});
            }
            const bool passed_over = nth(faces_, die) != 0 && !chosen && !look.hovered;
            put_die(page, face, dice_.sides, 0, place.centre() + Point{0, look.pressed ? 0 : -3.0},
                    cell / 112, passed_over ? 0.62 : 1);
            if (chosen) {
                const Point corner{place.right() - 6, place.y + 6};
                ui::disc(page, corner, 26, theme::ink);
                ui::icon(page, "check", corner, 18, white);
            }
        }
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
    std::function<void(const Roll&)> done_;
    std::vector<int> faces_; ///< 0 for a die that has not been given.
    int next_die_ = 0;       ///< The one that a typed number is for.
    int open_die_ = -1;      ///< The one whose number may get a second digit, if any.
    bool typing_ = false;    ///< The faces are being typed, so Enter and Space are not for the focus.
};

} // namespace

void ask_for_faces(ui::Stage& stage, std::string player, Dice dice, std::function<void(const Roll&)> done) {
    open_dialog<DicePad>(stage, std::move(player), dice, std::move(done));
}

} // namespace pegs
