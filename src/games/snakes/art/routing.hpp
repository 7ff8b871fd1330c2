#pragma once

#include "games/snakes/art/clutter.hpp"
#include "games/snakes/art/curve.hpp"
#include "rules/random.hpp"

namespace pegs::snakes::art {

/// The two squares that a route joins, and the grid that it must keep to.
struct RouteEnds {
    Rect from;
    Rect to;
    Rect grid;
};

/// The straight line between two squares that hides least.
Curve route_ladder(const RouteEnds& ends, const Clutter& clutter);

/// A winding spine between two squares that hides little, found by a search that draws on `random`.
/// An `earlier` spine, if there is one, is kept unless the search does better.
/// `effort`, above 0 and at most 1, is the part of a full search that is made.
Curve route_snake(const RouteEnds& ends, const Clutter& clutter, Random& random, const Curve* earlier,
                  double effort);

} // namespace pegs::snakes::art
