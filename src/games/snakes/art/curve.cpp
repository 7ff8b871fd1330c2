#include "games/snakes/art/curve.hpp"

#include <algorithm>
#include <stdexcept>

namespace pegs::snakes::art {
namespace {

constexpr double curve_spacing = 2;

/// Cubic pieces whose direction at each point runs from the point before to the point after.
std::vector<Point> flow_through(const std::vector<Point>& points) {
    const std::size_t last = points.size() - 1;
    const auto direction = [&](std::size_t i) {
        return unit_step(points[std::min(i + 1, last)] - points[i == 0 ? 0 : i - 1]);
    };
    std::vector<Point> fine{points.front()};
    for (std::size_t i = 0; i < last; ++i) {
        const double span = pegs::length(points[i + 1] - points[i]);
        const Point leaving = points[i] + direction(i) * (span / 3);
        const Point arriving = points[i + 1] - direction(i + 1) * (span / 3);
        const int steps = static_cast<int>(std::ceil(span / curve_spacing));
        for (int step = 1; step <= steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            const Point middle = lerp(leaving, arriving, t);
            fine.push_back(lerp(lerp(lerp(points[i], leaving, t), middle, t),
                                lerp(middle, lerp(arriving, points[i + 1], t), t), t));
        }
    }
    return fine;
}

/// Evens out the sudden changes of bend where two pieces meet.
void soften_joins(std::vector<Point>& points) {
    constexpr int rounds = 12;
    for (int round = 0; round < rounds; ++round) {
        Point before = points.front();
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            const Point here = points[i];
            points[i] = (before + here + points[i + 1]) * (1.0 / 3);
            before = here;
        }
    }
}

} // namespace

Curve::Curve(std::vector<Point> through) {
    through.erase(std::unique(through.begin(), through.end()), through.end());
    if (through.size() < 2) {
        throw std::invalid_argument("a curve needs two different points");
    }
    std::vector<Point> fine = flow_through(through);
    soften_joins(fine);
    std::vector<double> reached{0};
    for (std::size_t i = 1; i < fine.size(); ++i) {
        length_ += pegs::length(fine[i] - fine[i - 1]);
        reached.push_back(length_);
    }
    const int steps = static_cast<int>(std::ceil(length_ / curve_spacing));
    std::size_t next = 1;
    for (int step = 0; step < steps; ++step) {
        const double distance = length_ * step / steps;
        while (reached[next] <= distance) {
            ++next;
        }
        const double part = (distance - reached[next - 1]) / (reached[next] - reached[next - 1]);
        points_.push_back(lerp(fine[next - 1], fine[next], part));
    }
    points_.push_back(through.back());
}

Point Curve::at(double distance) const {
    const double place = std::clamp(distance / length_, 0.0, 1.0) * static_cast<double>(points_.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(place), points_.size() - 2);
    return lerp(points_[before], points_[before + 1], place - static_cast<double>(before));
}

Point Curve::heading(double distance) const {
    const double here = std::clamp(distance, 0.0, length_);
    return unit_step(at(here + curve_spacing) - at(here - curve_spacing));
}

} // namespace pegs::snakes::art
