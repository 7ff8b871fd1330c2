#include "games/elimination/view/layout.hpp"

#include "ui/theme.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::elimination {
namespace {

/// In radii. It keeps a number nearer to its own hole than to the one above.
constexpr double row_gap = 0.3;

int in_a_row(const HolePlan& plan) {
    return (plan.holes + plan.rows - 1) / plan.rows;
}

/// Two digits must fit in a cell.
double type_size_for(const HolePlan& plan, double width, double radius) {
    return std::min(std::min(1.1 * radius, 50.0) * plan.text_scale, 0.7 * width / in_a_row(plan));
}

} // namespace

std::optional<int> hole_at(const HoleRow& row, Point point) {
    const double cell = std::floor((point.x - row.left) / row.pitch);
    if (cell < 0 || cell >= row.count) {
        return std::nullopt;
    }
    const int hole = static_cast<int>(cell) + row.first;
    const Point off = point - row.centre(hole);
    if (row.tile ? !row.box(hole).contains(point) : off.x * off.x + off.y * off.y > row.radius * row.radius) {
        return std::nullopt;
    }
    return hole;
}

double HolePlan::height(double width, double radius) const {
    const double each = tiles ? 4.4 * radius - 22 : 2.3 * radius + type_size_for(*this, width, radius);
    return rows * each + (rows - 1) * row_gap * radius;
}

double HolePlan::largest_radius(double width) const {
    return std::clamp(0.41 * width / in_a_row(*this), theme::finger / 2, 52.0);
}

HoleRow HolePlan::row(Rect box, int place) const {
    double radius = std::floor(largest_radius(box.w));
    while (radius > theme::finger / 2 && height(box.w, radius) > box.h) {
        --radius;
    }
    const int first = place * in_a_row(*this) + 1;
    const int count = std::min(in_a_row(*this), holes - first + 1);
    const double pitch = box.w / in_a_row(*this);
    const Rect strip = box.centred(pitch * count, height(box.w, radius)).row(place, rows, row_gap * radius);
    if (tiles) {
        const Size tile{std::floor(std::max(theme::finger, std::min(0.88 * pitch, 0.56 * strip.h))),
                        std::floor(strip.h)};
        return {
            strip.x, pitch, strip.centre().y, radius, count, first, std::min(0.36 * tile.h, 0.62 * tile.w),
            tile};
    }
    return {strip.x, pitch, strip.bottom() - 1.1 * radius,      radius,
            count,   first, type_size_for(*this, box.w, radius)};
}

} // namespace pegs::elimination
