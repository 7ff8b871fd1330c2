#pragma once

#include "draw/drawing.hpp"
#include "games/snakes/art/curve.hpp"

#include <vector>

namespace pegs::snakes::art {

/// A snake's colour and markings.
enum class SnakeSkin {
    orange_chevrons,
    pink_dots,
    violet_spots,
    yellow_bands,
    green_diamonds,
    blue_zigzag,
    teal_stripes,
    red_rings,
};

constexpr int snake_skin_count = 8;

/// A snake from its neck to its tail. The head, about 40 by 30, is upright and looks away from the body.
Drawing snake(const Curve& spine, SnakeSkin skin);
Drawing snake(const std::vector<Point>& through, SnakeSkin skin);
Drawing snake_outline(const Curve& spine, SnakeSkin skin);

} // namespace pegs::snakes::art
