#pragma once

#include "base/geometry.hpp"
#include "games/snakes/art/layout.hpp"
#include "games/snakes/art/snake.hpp"
#include "rules/random.hpp"

#include <vector>

namespace pegs::snakes::art {

/// How far off a route is warned of something, and how much it minds.
struct Berth {
    double reach;
    double weight;
};

/// A map of how much it would hide to lay the middle of a snake or a ladder over each point.
class Clutter {
public:
    explicit Clutter(Rect area);

    /// Marks `box`, and fades out round it. A `sign` of -1 takes a mark away again.
    void mark(Rect box, Berth berth, double sign = 1);
    void mark(Point at, Berth berth, double sign) { mark(Rect{at.x, at.y, 0, 0}, berth, sign); }
    /// A point off the map counts as the nearest point on it.
    double at(Point point) const;

private:
    Point origin_;
    int columns_;
    int rows_;
    std::vector<float> cells_;
};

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

/// The way a jump takes: from a ladder's foot to its top, or from a snake's neck to its tail.
struct JumpRoute {
    Jump jump;
    Curve curve;
    /// On a crowded board the longest jumps are only drawn small, on their first squares.
    bool miniature = false;
    /// For a snake at full size.
    std::optional<SnakeSkin> skin;
};

/// A board's layout with a route for every jump. The same board always gets the same routes.
class BoardPlan {
public:
    /// Jumps that an `earlier` plan of the same grid has too keep their routes and skins. The routes
    /// make way for numbers of at least `number_size`.
    BoardPlan(const Board& board, bool start_pad, const BoardPlan* earlier = nullptr, double number_size = 0);

    const BoardLayout& layout() const { return layout_; }
    /// See `BoardLayout::legible`. The routes stay as they are.
    BoardPlan legible(double number_size, bool stark) const {
        BoardPlan plan = *this;
        plan.layout_ = layout_.legible(number_size, stark);
        return plan;
    }
    /// In rising order of their first squares.
    const std::vector<JumpRoute>& routes() const { return routes_; }
    /// `part` runs from 0 to 1 by distance. Throws `std::out_of_range` if no jump starts on `from`.
    Point along_jump(int from, double part) const;
    /// The same.
    const JumpRoute& route_from(int from) const;

    /// Whether a jump starts or ends on a square.
    bool has_jump_end(int number) const;
    /// Where the arrow of square 1 or the crown of the goal goes. It makes way for the end of a jump.
    Rect emblem(int number) const;

private:
    BoardLayout layout_;
    std::vector<Jump> jumps_;
    std::vector<JumpRoute> routes_;
};

} // namespace pegs::snakes::art
