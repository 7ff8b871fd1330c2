#include "art/colour.hpp"

#include <cmath>
#include <initializer_list>

namespace pegs::art {

Colour mix(Colour from, Colour to, double part) {
    Colour mixed{0, std::lerp(from.opacity, to.opacity, part)};
    for (const int shift : {0, 8, 16}) {
        const double a = (from.rgb >> shift) & 0xFFU;
        const double b = (to.rgb >> shift) & 0xFFU;
        mixed.rgb |= static_cast<std::uint32_t>(std::lround(std::lerp(a, b, part))) << shift;
    }
    return mixed;
}

Colour lighter(Colour colour, double part) {
    return mix(colour, {white.rgb, colour.opacity}, part);
}

Colour darker(Colour colour, double part) {
    return mix(colour, {0x1E0F08, colour.opacity}, part);
}

} // namespace pegs::art
