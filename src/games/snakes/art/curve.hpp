#pragma once

#include "draw/drawing.hpp"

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

} // namespace pegs::snakes::art
