#pragma once

#include <cstdint>

namespace pegs::art {

/// A colour as 0xRRGGBB, and how much it hides what lies under it.
struct Colour {
    std::uint32_t rgb = 0;
    double opacity = 1;

    bool operator==(const Colour&) const = default;
};

constexpr Colour white{0xFFFFFF};
constexpr Colour ink{0x3A2618};
constexpr Colour shade{0x140903};

Colour mix(Colour from, Colour to, double part);
Colour lighter(Colour colour, double part);
/// Darkens towards a warm brown, since pure black looks dirty on wood.
Colour darker(Colour colour, double part);

constexpr Colour faded(Colour colour, double opacity) {
    return {colour.rgb, colour.opacity * opacity};
}

} // namespace pegs::art
