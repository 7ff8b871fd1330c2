#pragma once

#include "games/snakes/art/curve.hpp"

#include <numbers>

namespace pegs::snakes::art {

constexpr double snake_rim = 1.5;
constexpr double head_reach = 42;

/// What a snake is up to.
struct Stir {
    enum class Face { calm, notices, gulps };
    static constexpr int wriggles = 6;

    Face face = Face::calm;
    int wriggle = 0; ///< 0 lies still, and from 1 to `wriggles` a wave runs down the body.
};

/// A snake's body, on which a place is a distance `along` the spine and a part `across`, from -1 to 1.
/// Whatever is placed this way bends and tapers with the body.
class Body {
public:
    static constexpr double most_sway = 4.5;

    /// `width` multiplies its girth.
    Body(const Curve& spine, int wriggle, double width = 1)
        : spine_(spine), wriggle_(wriggle), width_(width) {}

    double length() const { return spine_.length(); }
    /// Half the body's width. Longer is fatter.
    double girth(double along) const {
        const double part = std::clamp(along / length(), 0.0, 1.0);
        constexpr double tip = 1.2;
        const double fullest = std::clamp(7.6 + length() / 150, 8.4, 11.5);
        const double swell = 0.84 + 0.16 * std::min(1.0, part / 0.25);
        const double taper = std::max(0.0, (part - 0.4) / 0.6);
        return tip + (fullest - tip) * width_ * swell * (1 - taper * taper);
    }

    Point at(double along, double across, double extra = 0) const {
        return spine_.at(along) +
               quarter_turn(spine_.heading(along)) * ((girth(along) + extra) * across + sway(along));
    }

    Path patch(double from, double to, double left = -1, double right = 1, double extra = 0) const {
        std::vector<double> stations{from};
        while (stations.back() < to) {
            stations.push_back(std::min(to, stations.back() + stride(stations.back())));
        }
        std::vector<Point> edge(2 * stations.size());
        for (std::size_t i = 0; i < stations.size(); ++i) {
            edge[i] = at(stations[i], left, extra);
            edge[edge.size() - 1 - i] = at(stations[i], right, extra);
        }
        return polygon(edge);
    }

    /// The whole body with its round tip, made `extra` wider on each side.
    Path silhouette(double extra) const {
        return patch(0, length(), -1, 1, extra).append(circle(at(length(), 0), girth(length()) + extra));
    }

    /// Which side, -1 or 1, mostly faces the light at the top left.
    double lit_side() const {
        const Point side = quarter_turn(spine_.end() - spine_.start());
        return side.x + side.y < 0 ? 1 : -1;
    }

private:
    /// The neck keeps still.
    double sway(double along) const {
        const double phase = 2 * std::numbers::pi * wriggle_ / Stir::wriggles;
        return wriggle_ == 0 ? 0 : most_sway * std::min(1.0, along / 40) * std::sin(along / 19 - phase);
    }

    /// How long a straight edge may be here without showing: short on bends, long between them.
    double stride(double along) const {
        const double longest = wriggle_ == 0 ? 10 : 6;
        constexpr double shortest = 3;
        constexpr double unseen_turn = 0.08;
        const double turn = pegs::length(spine_.heading(along + longest) - spine_.heading(along));
        return std::max(shortest, longest * std::sqrt(unseen_turn / std::max(turn, unseen_turn)));
    }

    const Curve& spine_;
    int wriggle_;
    double width_;
};

} // namespace pegs::snakes::art
