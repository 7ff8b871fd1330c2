#include "table/celebration.hpp"

#include "rules/random.hpp"
#include "table/art/pieces.hpp"
#include "table/artwork.hpp"

#include <fmt/core.h>

namespace pegs {

void put_confetti(ui::Page& page, ui::Tween shower) {
    constexpr int scraps = 140;
    constexpr int turn_step = 30; // Few angles keep the pictures few.
    constexpr double margin = 20;
    if (page.reduced_motion()) {
        return;
    }
    Random random(scraps);
    for (int scrap = 0; scrap < scraps; ++scrap) {
        const double across = random.real(0, page.size().w);
        const double sway = random.real(10, 45);
        const double spin = random.real(3, 8);
        const ui::Tween fall{shower.start + shower.length * random.real(0, 0.45),
                             shower.length * random.real(0.35, 0.55)};
        const double part = fall.progress(page.now());
        if (part <= 0 || part >= 1) {
            continue;
        }
        const int kind = scrap % draw::confetti_kinds;
        const int degrees = (static_cast<int>(part * spin * 6) + scrap) * turn_step % 360;
        put_drawing(
            page, fmt::format("confetti {} {}", kind, degrees), [=] { return draw::confetti(kind, degrees); },
            {across + sway * std::sin(part * spin * 2 + scrap),
             std::lerp(-margin, page.size().h + margin, part)},
            1.2);
    }
}

} // namespace pegs
