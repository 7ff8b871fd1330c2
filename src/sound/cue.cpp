#include "sound/cue.hpp"

#include <array>
#include <iterator>

namespace pegs::sound {

Cue hop(int count, int hops) {
    constexpr std::array major_scale{0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24};
    // Anything above two octaves is shrill, so a longer walk takes smaller steps.
    if (hops > std::ssize(major_scale)) {
        return {.effect = Effect::hop, .pitch = major_scale.back() * (count - 1.0) / (hops - 1)};
    }
    return {.effect = Effect::hop, .pitch = static_cast<double>(major_scale.at(count - 1))};
}

Cue peg(int hole) {
    return {.effect = Effect::peg, .pitch = (hole - 1) / 2.0};
}

} // namespace pegs::sound
