#pragma once

#include <cmath>

namespace pegs::art {

/// A place, or a step between two. One unit is a pixel of a 1280x720 window, and y runs down.
struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    bool operator==(const Point&) const = default;
};

inline double length(Point step) {
    return std::sqrt(step.x * step.x + step.y * step.y);
}

inline Point lerp(Point from, Point to, double part) {
    return from + (to - from) * part;
}

/// An upright rectangle.
struct Box {
    double x = 0;
    double y = 0;
    double w = 0;
    double h = 0;

    Point centre() const { return {x + w / 2, y + h / 2}; }
    Box grown(double by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }
    bool contains(Point p) const { return p.x >= x && p.x < x + w && p.y >= y && p.y < y + h; }
};

} // namespace pegs::art
