#pragma once

#include "base/geometry.hpp"
#include "base/lists.hpp"

#include <vector>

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

/// One step of a pen. Only a curve uses the two control points.
struct Segment {
    enum class Verb { move, line, curve, close };

    Verb verb = Verb::move;
    Point to;
    Point first_control;
    Point second_control;
};

/// One or more outlines made of lines and cubic curves. Each after the first begins with `move_to`.
class Path {
public:
    Path& move_to(Point to);
    Path& line_to(Point to);
    Path& curve_to(Point first_control, Point second_control, Point to);
    /// A curve with a single control point.
    Path& bend_to(Point control, Point to);
    /// A quarter of an ellipse that cuts across `corner`.
    Path& turn_to(Point corner, Point to);
    Path& close();
    Path& append(const Path& other);

    const std::vector<Segment>& segments() const { return segments_; }
    /// The smallest box round the outlines, to within a small part of a unit.
    Rect bounds() const;
    Path mapped(const Matrix& matrix) const;
    Path transformed(const Transform& transform) const { return mapped(to_matrix(transform)); }

private:
    std::vector<Segment> segments_;
    Point start_;
};

Path line(Point from, Point to);
Path polyline(const std::vector<Point>& points);
Path polygon(const std::vector<Point>& corners);
/// A polygon whose corners are rounded off from `cut` units before each to `cut` units after it.
Path rounded_polygon(const std::vector<Point>& corners, double cut);
Path rounded_box(Rect box, double radius);
Path ellipse(Point centre, double x_radius, double y_radius);
Path circle(Point centre, double radius);
/// Five points, one straight up. `waist` is the inner radius as a part of the outer.
Path star(Point centre, double radius, double waist = 0.5);

} // namespace pegs::draw
