#pragma once

#include "art/board/curve.hpp"
#include "art/board/layout.hpp"
#include "art/board/snake.hpp"

#include <vector>

namespace pegs::art {

/// The way a jump takes: from a ladder's foot to its top, or from a snake's neck to its tail.
struct JumpRoute {
    snakes::Jump jump;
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
    BoardPlan(const snakes::Board& board, bool start_pad, const BoardPlan* earlier = nullptr);

    const BoardLayout& layout() const { return layout_; }
    /// In rising order of their first squares.
    const std::vector<JumpRoute>& routes() const { return routes_; }
    /// `part` runs from 0 to 1 by distance. Throws `std::out_of_range` if no jump starts on `from`.
    Point along_jump(int from, double part) const;

    /// Whether a jump starts or ends on a square.
    bool has_jump_end(int number) const;
    /// Where the arrow of square 1 or the crown of the goal goes. It makes way for the end of a jump.
    Box emblem(int number) const;

private:
    BoardLayout layout_;
    std::vector<snakes::Jump> jumps_;
    std::vector<JumpRoute> routes_;
};

} // namespace pegs::art
