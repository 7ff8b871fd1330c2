#include "games/snakes/art/plan.hpp"

#include <algorithm>
#include <limits>

namespace pegs::snakes::art {
namespace {

constexpr double clutter_cell = 4;

int cell_before(double distance) {
    return static_cast<int>(distance / clutter_cell);
}

/// The places in a square, clear of its edges, where a ladder may end.
std::vector<Point> ladder_stands(Rect square) {
    std::vector<Point> stands;
    for (const double down : {0.48, 0.6, 0.7, 0.8}) {
        for (const double across : {0.33, 0.45, 0.57, 0.69}) {
            stands.push_back({square.x + square.w * across, square.y + square.h * down});
        }
    }
    return stands;
}

double ladder_cost(Point foot, Point top, const RouteEnds& ends, const Clutter& clutter) {
    constexpr double probe_spacing = 12;
    constexpr double probe_offset = 4;
    constexpr double end_weight = 3;
    constexpr double off_centre_weight = 0.004;
    constexpr double edge_margin = 20;
    constexpr double shortest = 62;
    constexpr double stubby_weight = 0.3;
    constexpr Point below_number{2, 6};

    const double span = length(top - foot);
    const Point along = unit_step(top - foot) * probe_offset;
    const Point aside = quarter_turn(along);
    const auto under_rails = [&](Point middle) {
        return (clutter.at(middle + aside) + clutter.at(middle - aside)) / 2;
    };
    const auto end_cost = [&](Point end, Rect square) {
        const double off_centre = length(end - square.centre() - below_number);
        const double past_edge = std::max(0.0, end.y + edge_margin - ends.grid.y - ends.grid.h);
        return off_centre_weight * off_centre * off_centre + past_edge;
    };
    double cost = end_weight * (under_rails(foot - along) + under_rails(top + along)) +
                  end_cost(foot, ends.from) + end_cost(top, ends.to) +
                  stubby_weight * std::max(0.0, shortest - span);
    const int probes = static_cast<int>(span / probe_spacing) + 1;
    for (int probe = 0; probe < probes; ++probe) {
        cost += under_rails(lerp(foot, top, (probe + 0.5) / probes)) * span / (probes * probe_spacing);
    }
    return cost;
}

} // namespace

Clutter::Clutter(Rect area)
    : origin_{area.x, area.y}, columns_(cell_before(area.w) + 2), rows_(cell_before(area.h) + 2),
      cells_(to_size(columns_) * to_size(rows_)) {}

void Clutter::mark(Rect box, Berth berth, double sign) {
    const double reach = berth.reach;
    const double weight = berth.weight * sign;
    box.x -= origin_.x;
    box.y -= origin_.y;
    const int first_column = std::max(0, cell_before(box.x - reach));
    const int last_column = std::min(columns_ - 1, cell_before(box.right() + reach));
    const int last_row = std::min(rows_ - 1, cell_before(box.bottom() + reach));
    for (int row = std::max(0, cell_before(box.y - reach)); row <= last_row; ++row) {
        const double y = row * clutter_cell;
        const double down = y - std::clamp(y, box.y, box.bottom());
        for (int column = first_column; column <= last_column; ++column) {
            const double x = column * clutter_cell;
            const double across = x - std::clamp(x, box.x, box.right());
            const double nearness = std::max(0.0, 1 - (across * across + down * down) / (reach * reach));
            nth(cells_, row * columns_ + column) += static_cast<float>(weight * nearness * nearness);
        }
    }
}

double Clutter::at(Point point) const {
    const double x = std::clamp((point.x - origin_.x) / clutter_cell, 0.0, columns_ - 1.001);
    const double y = std::clamp((point.y - origin_.y) / clutter_cell, 0.0, rows_ - 1.001);
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const auto along_row = [&](int first) {
        return nth(cells_, first) + (nth(cells_, first + 1) - nth(cells_, first)) * (x - column);
    };
    const double upper = along_row(row * columns_ + column);
    return upper + (along_row((row + 1) * columns_ + column) - upper) * (y - row);
}

Curve route_ladder(const RouteEnds& ends, const Clutter& clutter) {
    const std::vector<Point> tops = ladder_stands(ends.to);
    std::vector<Point> best;
    double least = std::numeric_limits<double>::infinity();
    for (const Point foot : ladder_stands(ends.from)) {
        for (const Point top : tops) {
            const double cost = ladder_cost(foot, top, ends, clutter);
            if (cost < least) {
                least = cost;
                best = {foot, top};
            }
        }
    }
    return Curve(best);
}

} // namespace pegs::snakes::art
