#pragma once

#include "base/colour.hpp"

#include <algorithm>
#include <array>

namespace pegs::test {

using Light = std::array<double, 3>;

/// Red, green and blue, in proportion to their light.
inline Light linear_light(Colour colour) {
    const auto linear = [&](unsigned shift) {
        const double level = ((colour.rgb >> shift) & 0xFFU) / 255.0;
        return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    return {linear(16), linear(8), linear(0)};
}

/// As WCAG 2 defines it.
inline double contrast_ratio(const Light& one, const Light& other) {
    const auto luminance = [](const Light& light) {
        return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2];
    };
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

inline double contrast_ratio(Colour one, Colour other) {
    return contrast_ratio(linear_light(one), linear_light(other));
}

/// Full colour vision, and then protanopia, deuteranopia and tritanopia by Machado, Oliveira and Fernandes
/// (2009).
constexpr std::array<std::array<Light, 3>, 4> kinds_of_vision{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
}};

/// The lowest contrast that any of them sees.
inline double least_contrast(Colour one, Colour other) {
    double least = 21;
    for (const std::array<Light, 3>& vision : kinds_of_vision) {
        const auto seen = [&vision](Colour colour) {
            Light light = linear_light(colour);
            std::ranges::transform(vision, light.begin(), [given = light](const Light& row) {
                return std::clamp(row[0] * given[0] + row[1] * given[1] + row[2] * given[2], 0.0, 1.0);
            });
            return light;
        };
        least = std::min(least, contrast_ratio(seen(one), seen(other)));
    }
    return least;
}

} // namespace pegs::test
