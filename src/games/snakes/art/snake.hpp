#pragma once

#include "base/geometry.hpp"
#include "table/art/sets.hpp"

#include <vector>

namespace pegs::snakes::art {

using namespace draw;

/// A smooth line that is measured by the distance along it.
class Curve {
public:
    /// Flows through the points in order. Throws `std::invalid_argument` unless two of them differ.
    explicit Curve(std::vector<Point> through);

    double length() const { return length_; }
    Point start() const { return points_.front(); }
    Point end() const { return points_.back(); }
    /// A distance beyond either end counts as that end.
    Point at(double distance) const;
    /// The direction of travel, one unit long.
    Point heading(double distance) const;

private:
    std::vector<Point> points_; // evenly spaced
    double length_ = 0;
};

/// `step` turned a quarter clockwise, as seen on the screen.
inline Point quarter_turn(Point step) {
    return {-step.y, step.x};
}

/// `step` made one unit long.
inline Point unit_step(Point step) {
    const double size = length(step);
    return size > 0 ? step * (1 / size) : Point{1, 0};
}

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

/// What a snake is up to.
struct Stir {
    enum class Face { calm, notices, gulps };
    static constexpr int wriggles = 6;

    Face face = Face::calm;
    int wriggle = 0; ///< 0 lies still, and from 1 to `wriggles` a wave runs down the body.
};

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
