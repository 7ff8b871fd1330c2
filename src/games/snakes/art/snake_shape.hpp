#pragma once

#include "base/geometry.hpp"

#include <algorithm>

namespace pegs::snakes::art {

/// Where a snake's head sits. `facing` is 1 for right and -1 for left.
struct SnakeHead {
    Point centre;
    double facing = 1;
};

/// The head on a body that leaves `neck` towards `heading`.
inline SnakeHead snake_head(Point neck, Point heading) {
    const double facing = heading.x > 0 ? -1 : 1;
    return {neck + Point{6.5 * facing, -2}, facing};
}

/// Half the width of a body `length` long, at `part` of the way from neck to tail. Longer is fatter.
inline double snake_girth(double length, double part) {
    constexpr double tip = 1.2;
    const double fullest = std::clamp(7.6 + length / 150, 8.4, 11.5);
    const double swell = 0.84 + 0.16 * std::min(1.0, part / 0.25);
    const double taper = std::max(0.0, (part - 0.4) / 0.6);
    return tip + (fullest - tip) * swell * (1 - taper * taper);
}

} // namespace pegs::snakes::art
