#pragma once

#include "games/snakes/art/curve.hpp"
#include "games/snakes/art/layout.hpp"
#include "games/snakes/art/snake.hpp"

#include <vector>

namespace pegs::snakes::art {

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
    /// Jumps that an `earlier` plan of the same grid has too keep their routes and skins.
    BoardPlan(const Board& board, bool start_pad, const BoardPlan* earlier = nullptr);

    const BoardLayout& layout() const { return layout_; }
    /// In rising order of their first squares.
    const std::vector<JumpRoute>& routes() const { return routes_; }
    /// `part` runs from 0 to 1 by distance. Throws `std::out_of_range` if no jump starts on `from`.
    Point along_jump(int from, double part) const;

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
