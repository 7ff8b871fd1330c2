#include "draw/path.hpp"

#include <algorithm>
#include <numbers>

namespace pegs::draw {
namespace {

/// How far towards the corner a cubic's controls reach when it stands for a quarter of a circle.
constexpr double quarter_circle_reach = 0.5523;

Point along_curve(Point from, const Segment& curve, double part) {
    const Point middle = lerp(curve.first_control, curve.second_control, part);
    return lerp(lerp(lerp(from, curve.first_control, part), middle, part),
                lerp(middle, lerp(curve.second_control, curve.to, part), part), part);
}

} // namespace

Matrix to_matrix(const Transform& transform) {
    const Point up = polar(transform.scale, transform.degrees);
    const double side = transform.flip ? -1 : 1;
    return {{-up.y * side, up.x}, {-up.x * side, -up.y}, transform.translate};
}

Matrix operator*(const Matrix& outer, const Matrix& inner) {
    const Matrix unmoved{outer.x_axis, outer.y_axis, {}};
    return {unmoved(inner.x_axis), unmoved(inner.y_axis), outer(inner.origin)};
}

Point polar(double radius, double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {radius * std::sin(radians), -radius * std::cos(radians)};
}

Path& Path::move_to(Point to) {
    start_ = to;
    segments_.push_back({Segment::Verb::move, to});
    return *this;
}

Path& Path::line_to(Point to) {
    if (segments_.empty()) {
        return move_to(to);
    }
    segments_.push_back({Segment::Verb::line, to});
    return *this;
}

Path& Path::curve_to(Point first_control, Point second_control, Point to) {
    segments_.push_back({Segment::Verb::curve, to, first_control, second_control});
    return *this;
}

Path& Path::bend_to(Point control, Point to) {
    return curve_to(lerp(segments_.back().to, control, 2.0 / 3), lerp(to, control, 2.0 / 3), to);
}

Path& Path::turn_to(Point corner, Point to) {
    const Point from = segments_.back().to;
    return curve_to(lerp(from, corner, quarter_circle_reach), lerp(to, corner, quarter_circle_reach), to);
}

Path& Path::close() {
    segments_.push_back({Segment::Verb::close, start_});
    return *this;
}

Path& Path::append(const Path& other) {
    segments_.insert(segments_.end(), other.segments_.begin(), other.segments_.end());
    start_ = other.start_;
    return *this;
}

Rect Path::bounds() const {
    if (segments_.empty()) {
        return {};
    }
    Point pen = segments_.front().to;
    Point low = pen;
    Point high = pen;
    const auto include = [&](Point p) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y)};
    };
    constexpr int samples = 12;
    for (const Segment& segment : segments_) {
        for (int i = 1; segment.verb == Segment::Verb::curve && i < samples; ++i) {
            include(along_curve(pen, segment, static_cast<double>(i) / samples));
        }
        pen = segment.to;
        include(pen);
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

Path Path::mapped(const Matrix& matrix) const {
    Path path = *this;
    path.start_ = matrix(start_);
    for (Segment& s : path.segments_) {
        s = {s.verb, matrix(s.to), matrix(s.first_control), matrix(s.second_control)};
    }
    return path;
}

Path line(Point from, Point to) {
    return polyline({from, to});
}

Path polyline(const std::vector<Point>& points) {
    Path path;
    for (const Point point : points) {
        path.line_to(point);
    }
    return path;
}

Path polygon(const std::vector<Point>& corners) {
    Path path = polyline(corners);
    if (!corners.empty()) {
        path.close();
    }
    return path;
}

Path rounded_polygon(const std::vector<Point>& corners, double cut) {
    Path path;
    const std::size_t count = corners.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Point corner = corners[i];
        const auto towards = [&](Point next) {
            return lerp(corner, next, std::min(0.5, cut / length(next - corner)));
        };
        const Point entry = towards(corners[(i + count - 1) % count]);
        path.line_to(entry).bend_to(corner, towards(corners[(i + 1) % count]));
    }
    path.close();
    return path;
}

Path rounded_box(Rect box, double radius) {
    const double r = std::max(0.0, std::min({radius, box.w / 2, box.h / 2}));
    const double right = box.x + box.w;
    const double bottom = box.y + box.h;
    Path path;
    path.move_to({box.x + r, box.y});
    path.line_to({right - r, box.y}).turn_to({right, box.y}, {right, box.y + r});
    path.line_to({right, bottom - r}).turn_to({right, bottom}, {right - r, bottom});
    path.line_to({box.x + r, bottom}).turn_to({box.x, bottom}, {box.x, bottom - r});
    path.line_to({box.x, box.y + r}).turn_to({box.x, box.y}, {box.x + r, box.y});
    path.close();
    return path;
}

Path ellipse(Point centre, double x_radius, double y_radius) {
    const Point across{x_radius, 0};
    const Point down{0, y_radius};
    Path path;
    path.move_to(centre - down);
    path.turn_to(centre - down + across, centre + across);
    path.turn_to(centre + down + across, centre + down);
    path.turn_to(centre + down - across, centre - across);
    path.turn_to(centre - down - across, centre - down);
    path.close();
    return path;
}

Path circle(Point centre, double radius) {
    return ellipse(centre, radius, radius);
}

Path star(Point centre, double radius, double waist) {
    std::vector<Point> corners;
    for (int degrees = 0; degrees < 360; degrees += 72) {
        corners.push_back(centre + polar(radius, degrees));
        corners.push_back(centre + polar(radius * waist, degrees + 36));
    }
    return polygon(corners);
}

} // namespace pegs::draw
