#pragma once

#include "base/geometry.hpp"

#include <optional>

namespace pegs::elimination {

/// Equal cells side by side. Each has a round hole in its middle, with its number above, or else a tile.
struct HoleRow {
    double left = 0;
    double pitch = 0;
    double y = 0;
    double radius = 0;
    int count = 0;
    int first = 1; ///< The number of its first hole.
    double type_size = 1.22 * radius;
    std::optional<Size> tile; ///< All that one sweeps as it falls.

    Point centre(int hole) const { return {left + (hole - first + 0.5) * pitch, y}; }
    Rect box(int hole) const {
        const Size size = tile.value_or(Size{2 * radius, 2 * radius});
        return Rect::around(centre(hole), size.w, size.h);
    }
};

/// The hole under a point: its cell from x alone, and then the test of that one circle or tile.
std::optional<int> hole_at(const HoleRow& row, Point point);

/// How the holes are shared among one row or two.
struct HolePlan {
    int holes = 0;
    int rows = 1;
    double text_scale = 1;
    bool tiles = false;

    /// The height that holes of this radius take, with their numbers.
    double height(double width, double radius) const;
    double largest_radius(double width) const;
    /// One of the rows, with holes as large as the box allows.
    HoleRow row(Rect box, int place) const;
};

} // namespace pegs::elimination
