#pragma once

#include "base/geometry.hpp"

#include <vector>

namespace pegs::snakes::art {

/// A map of how much it would hide to lay the middle of a snake or a ladder over each point.
class Clutter {
public:
    explicit Clutter(Rect area);

    /// Marks `box`, and fades out over `reach` round it. A negative `weight` takes a mark away again.
    void add(Rect box, double reach, double weight);
    /// A point off the map counts as the nearest point on it.
    double at(Point point) const;

private:
    Point origin_;
    int columns_;
    int rows_;
    std::vector<float> cells_;
};

} // namespace pegs::snakes::art
