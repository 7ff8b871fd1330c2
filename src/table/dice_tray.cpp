#include "table/parts.hpp"

#include "engine/words/words.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "ui/text.hpp"

namespace pegs {
namespace {

constexpr double die_width = 80;
constexpr double die_pitch = 108;

/// Bounces in from the left, turning over ever more slowly, and stops at `rest`. With reduced motion it
/// fades in there.
void put_tumbling_die(ui::Page& page, const Throw& shown, int die, Point rest, double run, double scale) {
    constexpr int turn_overs = 7;
    const int face = shown.roll.faces()[die];
    const double part = shown.tumble.progress(page.now());
    const int tilt = (die % 2 == 0 ? -1 : 1) * (4 + (face * 5 + shown.roll.total()) % 8);
    if (page.reduced_motion()) {
        put_die(page, face, shown.dice.sides, tilt, rest, scale, ui::ease_out(part));
        return;
    }
    const double to_go = 1 - ui::ease_out(part);
    // The looks of a throw have their own generator, and never touch the game's dice.
    const int turns_left = static_cast<int>(to_go * turn_overs + 0.75);
    Random looks = Random::stream(shown.roll.total() * Dice::most + die, turns_left);
    const int spin = 5 * static_cast<int>(to_go * (90 + 20 * die));
    const double bounce = std::abs(std::sin(part * (9 + die))) * (1 - part) * (1 - part) * 24 * scale;
    put_die(page, turns_left == 0 ? face : looks.between(1, shown.dice.sides), shown.dice.sides, tilt - spin,
            {rest.x - to_go * run, rest.y - bounce}, scale);
}

} // namespace

void put_dice_tray(ui::Page& page, Rect box, const Throw& shown) {
    put_sized(page, "tray", draw::tray, box);
    const bool thrown = shown.roll.count() > 0;
    const int count = thrown ? shown.roll.count() : shown.dice.count;
    Rect felt = box.inset(20, 16);
    const bool has_sum = count > 1 && box.h >= 150 && !shown.hide_sum;
    const Rect sum = has_sum && thrown ? felt.cut_bottom(36) : Rect{};
    const double scale = std::min({1.15, felt.w / (count * die_pitch), (box.h - (has_sum ? 76 : 32)) / 100});
    const Rect row = felt.centred(count * die_pitch * scale, die_width * scale).moved(0, -3 * scale);
    for (int die = 0; die < count; ++die) {
        const Point rest = row.column(die, count).centre();
        if (thrown) {
            put_tumbling_die(page, shown, die, rest, row.x - felt.x, scale);
        } else {
            const int face = std::max(1, shown.dice.sides - die);
            put_die(page, face, shown.dice.sides, die % 2 == 0 ? -8 : 7, rest, scale, 0.5);
        }
    }
    if (has_sum && thrown && !shown.tumble.running(page.now())) {
        ui::label(page, fmt::format("{} = {}", words::addition(shown.roll.faces()), shown.roll.total()), sum,
                  {theme::display(23), theme::cream, ui::Align::centre});
    }
}

} // namespace pegs
