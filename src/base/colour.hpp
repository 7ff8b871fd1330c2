#pragma once

#include <cmath>
#include <cstdint>
#include <initializer_list>

namespace pegs {

/// 0xRRGGBB, and how much it covers what is under it.
struct Colour {
    std::uint32_t rgb = 0;
    double opacity = 1;

    constexpr Colour faded(double part) const { return {rgb, opacity * part}; }
    bool operator==(const Colour&) const = default;
};

constexpr Colour transparent{0, 0};
constexpr Colour white{0xFFFFFF};

inline Colour mix(Colour from, Colour to, double part) {
    Colour mixed{0, std::lerp(from.opacity, to.opacity, part)};
    for (const unsigned shift : {0U, 8U, 16U}) {
        const double level = std::lerp((from.rgb >> shift) & 0xFFU, (to.rgb >> shift) & 0xFFU, part);
        mixed.rgb |= static_cast<std::uint32_t>(std::lround(level)) << shift;
    }
    return mixed;
}

inline Colour lighter(Colour colour, double part) {
    return mix(colour, white.faded(colour.opacity), part);
}

/// Towards a warm brown, since pure black looks dirty on wood.
inline Colour darker(Colour colour, double part) {
    return mix(colour, {0x1E0F08, colour.opacity}, part);
}

} // namespace pegs
