#pragma once

#include "base/geometry.hpp"
#include "draw/transform.hpp"

#include <vector>

namespace pegs::draw {

/// One step of a pen. Only a curve uses the two control points.
struct Segment {
    enum class Verb { move, line, curve, close };

    Verb verb = Verb::move;
    Point to;
    Point first_control;
    Point second_control;
};

/// One or more outlines made of lines and cubic curves. Each begins with `move_to`.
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
