#pragma once

#include "art/geometry.hpp"

#include <vector>

namespace pegs::art {

/// A map of how much it would hide to lay the middle of a snake or a ladder over each point.
class Clutter {
public:
    explicit Clutter(Box area);

    /// Marks `box`, and fades out over `reach` round it. A negative `weight` takes a mark away again.
    void add(Box box, double reach, double weight);
    /// A point off the map counts as the nearest point on it.
    double at(Point point) const;

private:
    Point origin_;
    int columns_;
    int rows_;
    std::vector<float> cells_;
};

} // namespace pegs::art
