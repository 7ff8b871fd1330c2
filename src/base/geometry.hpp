#pragma once

#include <algorithm>
#include <cmath>

namespace pegs {

/// A place, or a step between two, with y running down.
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

/// A width and a height.
struct Size {
    double w = 0;
    double h = 0;

    bool operator==(const Size&) const = default;
};

/// An upright rectangle. Layouts are made by cutting strips off one.
struct Rect {
    double x = 0;
    double y = 0;
    double w = 0;
    double h = 0;

    static Rect around(Point centre, double width, double height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    double right() const { return x + w; }
    double bottom() const { return y + h; }
    Point corner() const { return {x, y}; }
    Point centre() const { return {x + w / 2, y + h / 2}; }
    bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    bool overlaps(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    Rect moved(double dx, double dy) const { return {x + dx, y + dy, w, h}; }
    Rect inset(double dx, double dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
    Rect inset(double by) const { return inset(by, by); }
    Rect centred(double width, double height) const { return around(centre(), width, height); }
    /// The largest rectangle of this shape that fits, in the middle.
    Rect fitted(Size shape) const {
        const double scale = std::min(w / shape.w, h / shape.h);
        return centred(shape.w * scale, shape.h * scale);
    }

    /// What lies in both, which may have no size.
    Rect overlap(Rect other) const {
        const Point from{std::max(x, other.x), std::max(y, other.y)};
        return {from.x, from.y, std::max(0.0, std::min(right(), other.right()) - from.x),
                std::max(0.0, std::min(bottom(), other.bottom()) - from.y)};
    }

    /// Each cut returns the strip, and leaves what lies beyond it and the gap.
    Rect cut_top(double height, double gap = 0) {
        const Rect strip{x, y, w, height};
        *this = {x, y + height + gap, w, h - height - gap};
        return strip;
    }
    Rect cut_bottom(double height, double gap = 0) {
        h -= height + gap;
        return {x, bottom() + gap, w, height};
    }
    Rect cut_left(double width, double gap = 0) {
        const Rect strip{x, y, width, h};
        *this = {x + width + gap, y, w - width - gap, h};
        return strip;
    }
    Rect cut_right(double width, double gap = 0) {
        w -= width + gap;
        return {right() + gap, y, width, h};
    }

    /// One of `count` equal parts.
    Rect column(int index, int count, double gap = 0) const {
        const double pitch = (w + gap) / count;
        return {x + index * pitch, y, pitch - gap, h};
    }
    Rect row(int index, int count, double gap = 0) const {
        const double pitch = (h + gap) / count;
        return {x, y + index * pitch, w, pitch - gap};
    }

    bool operator==(const Rect&) const = default;
};

} // namespace pegs
