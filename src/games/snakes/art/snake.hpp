#pragma once

#include "games/snakes/art/body.hpp"
#include "table/art/sets.hpp"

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
Drawing snake(const Curve& spine, SnakeSkin skin, Style style = Style::colour, Stir stir = {});
/// The same as a comet, whose tail is what is slid down.
Drawing comet(const Curve& spine, SnakeSkin skin, Style style = Style::colour, Stir stir = {});
/// Whichever of the two the set has.
inline Drawing slide(const Set& set, const Curve& spine, SnakeSkin skin, Style style = Style::colour,
                     Stir stir = {}) {
    return (set.slide == Slide::comet ? comet : snake)(spine, skin, style, stir);
}
/// The swelling that goes down either with a token, round the origin.
Drawing bulge(SnakeSkin skin);

Colour skin_colour(SnakeSkin skin);
/// It looks to the right, and is wide open if the snake notices and shut if it gulps.
void add_snake_eye(Drawing& face, Point centre, double radius, Colour edge, Stir::Face mood);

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

} // namespace pegs::snakes::art
