#pragma once

#include "base/geometry.hpp"

namespace pegs::draw {

/// Where to put something: it is turned clockwise about its origin, flipped left to right, scaled, then
/// moved.
struct Transform {
    Point translate;
    double scale = 1;
    double degrees = 0;
    bool flip = false;
};

/// A map of the plane that keeps lines straight, given by where the two axes and the origin go.
struct Matrix {
    Point x_axis{1, 0};
    Point y_axis{0, 1};
    Point origin;

    Point operator()(Point p) const { return origin + x_axis * p.x + y_axis * p.y; }
};

Matrix to_matrix(const Transform& transform);
/// The map that does `inner` first and `outer` second.
Matrix operator*(const Matrix& outer, const Matrix& inner);
/// The point at `radius` from the origin, `degrees` clockwise from straight up.
Point polar(double radius, double degrees);

} // namespace pegs::draw
