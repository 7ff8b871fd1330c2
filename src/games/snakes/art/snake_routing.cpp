#include "games/snakes/art/plan.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numbers>

// A spine starts as a meander: a line whose direction swings like a pendulum, as a river's does, so that it
// cannot have a kink. The best of many meanders is then nudged round whatever it still hides.

namespace pegs::snakes::art {
namespace {

using Spine = std::vector<Point>;

constexpr double joint_spacing = 12;
constexpr double full_turn = 2 * std::numbers::pi;

/// What the search may vary.
enum Dial { swing, waves, phase, bow, quickening, neck_x, neck_y, tail_x, tail_y, dial_count };

/// Each dial, set from 0 to 1.
using Dials = std::array<double, dial_count>;

double dial_between(double low, double high, double setting) {
    return low + (high - low) * setting;
}

double square_of(double value) {
    return value * value;
}

double excess(double value, double limit) {
    return std::max(0.0, value - limit);
}

double distance_outside(Rect box, Point point) {
    return excess(box.x, point.x) + excess(point.x, box.right()) + excess(box.y, point.y) +
           excess(point.y, box.bottom());
}

/// `step` turned and stretched as `by` is from a unit step to the right.
Point turned_by(Point step, Point by) {
    return by * step.x + quarter_turn(by) * step.y;
}

/// A short snake makes one S, and a long one makes more and longer waves.
double wave_count(double span, double setting) {
    constexpr double fewest = 0.95;
    const double usual = span / (92 + 0.22 * std::min(span, 700.0));
    return std::max(fewest, usual * 0.8) * dial_between(1, 1.45, setting);
}

void lay_meander(const Dials& dials, const RouteEnds& ends, Spine& spine) {
    const Point neck{ends.from.x + dial_between(20, 47, dials[neck_x]),
                     ends.from.y + dial_between(38, 50, dials[neck_y])};
    const Point tail{ends.to.x + dial_between(14, 51, dials[tail_x]),
                     ends.to.y + dial_between(31, 53, dials[tail_y])};
    const double count = wave_count(length(ends.to.centre() - ends.from.centre()), dials[waves]);
    const double widest = dial_between(0.55, 1.15, dials[swing]);
    const double bend = dial_between(-1.5, 1.5, dials[bow]);
    const double quicken = dial_between(-0.3, 0.45, dials[quickening]);
    spine.front() = {};
    for (std::size_t i = 1; i < spine.size(); ++i) {
        const double part = (static_cast<double>(i) - 0.5) / static_cast<double>(spine.size() - 1);
        const double beat = dials[phase] + count * part * (1 + quicken * (part - 1));
        const double angle = widest * std::sin(full_turn * beat) + bend * (part - 0.5);
        spine[i] = spine[i - 1] + Point{std::cos(angle), std::sin(angle)};
    }
    const Point reach = spine.back();
    const Point fit = turned_by(tail - neck, Point{reach.x, -reach.y} * (1 / square_of(length(reach))));
    for (Point& joint : spine) {
        joint = neck + turned_by(joint, fit);
    }
}

/// A head should hide nothing, sit in the middle of its square, and have the body leave from behind it.
double head_cost(const Spine& spine, const RouteEnds& ends, const Clutter& clutter) {
    constexpr double hiding_weight = 3;
    constexpr double off_centre_weight = 0.02;
    constexpr double posture_weight = 60;
    constexpr double steepest_drop = 0.85;
    constexpr double steepest_rise = 0.15;
    const Point heading = unit_step(spine[1] - spine[0]);
    const SnakeHead head = snake_head(spine[0], heading);
    const Point snout = head.centre + Point{15 * head.facing, 2};
    const Point eyes = head.centre + Point{3 * head.facing, -5};
    return hiding_weight * (clutter.at(snout) + clutter.at(eyes) + clutter.at(spine[0])) +
           off_centre_weight * square_of(head.centre.x + 3 * head.facing - ends.from.centre().x) +
           posture_weight * (excess(heading.y, steepest_drop) + excess(-heading.y, steepest_rise));
}

/// A tail should lie in the open, and reach well into its square.
double tail_cost(const Spine& spine, const RouteEnds& ends, const Clutter& clutter) {
    constexpr double hiding_weight = 2.5;
    constexpr double shallow_weight = 0.4;
    constexpr double depth = 26;
    const Point tip = spine.back();
    const Point root = tip + unit_step(spine[spine.size() - 3] - tip) * depth;
    return hiding_weight * (clutter.at(tip) + clutter.at(lerp(tip, root, 0.5))) +
           shallow_weight * distance_outside(ends.to, root);
}

/// An S turns well to both sides, and a longer snake turns more. The turns are in radians.
double stiffness_cost(double turned_left, double turned_right, double length) {
    constexpr double weight = 9;
    const double each_way = 0.35 + length / 190;
    return weight * (excess(each_way, turned_left) + excess(each_way, turned_right));
}

/// A body should hide little and stay on the board, and be nowhere tight, jerky or stiff.
double body_cost(const Spine& spine, const RouteEnds& ends, const Clutter& clutter) {
    constexpr double edge_margin = 13;
    constexpr double tightest_radius = 23;
    constexpr double tight_weight = 14;
    constexpr double jerk_weight = 1100;
    constexpr double stiff_radius = 110;
    constexpr double stiff_weight = 0.4;
    constexpr double shortest = 100;
    constexpr double stubby_weight = 0.25;
    constexpr double length_weight = 0.08;

    const Rect field = ends.grid.inset(edge_margin);
    double cost = 0;
    double total = length(spine[1] - spine[0]);
    double step_before = total;
    double bend_before = 0;
    double turned_left = 0;
    double turned_right = 0;
    for (std::size_t i = 1; i + 1 < spine.size(); ++i) {
        const Point in = spine[i] - spine[i - 1];
        const Point out = spine[i + 1] - spine[i];
        const double step = length(out);
        const double bend = (in.x * out.y - in.y * out.x) / (step_before * step * step);
        const double here =
            clutter.at(spine[i]) + distance_outside(field, spine[i]) + length_weight +
            tight_weight * square_of(excess(std::abs(bend) * tightest_radius, 1)) +
            stiff_weight * excess(1, std::abs(bend) * stiff_radius) +
            (i > 1 ? jerk_weight * square_of((bend - bend_before) * joint_spacing / step) : 0);
        cost += here * step / joint_spacing;
        total += step;
        (bend < 0 ? turned_left : turned_right) += std::abs(bend) * step;
        step_before = step;
        bend_before = bend;
    }
    return cost + stubby_weight * excess(shortest, total) + stiffness_cost(turned_left, turned_right, total);
}

/// Keeps the best of the spines that it is shown.
class SpineSearch {
public:
    SpineSearch(const RouteEnds& ends, const Clutter& clutter, Random& random)
        : ends_(ends), clutter_(clutter), random_(random),
          trial_(static_cast<std::size_t>(length(ends.to.centre() - ends.from.centre()) / joint_spacing) +
                 6) {}

    const Spine& best() const { return best_; }

    void try_any_meander() {
        Dials dials{};
        std::generate(dials.begin(), dials.end(), [&] { return random_.real(); });
        try_meander(dials);
    }

    void try_similar_meander() {
        constexpr int dials_turned = 3;
        constexpr double furthest_turn = 0.22;
        Dials dials = dials_;
        for (int turn = 0; turn < dials_turned; ++turn) {
            const int dial = random_.below(dial_count);
            const double by = random_.real(-furthest_turn, furthest_turn);
            nth(dials, dial) =
                dial == phase ? nth(dials, dial) + by / 2 : std::clamp(nth(dials, dial) + by, 0.0, 1.0);
        }
        try_meander(dials);
    }

    void try_curve(const Curve& curve) {
        const auto last = static_cast<double>(trial_.size() - 1);
        for (std::size_t i = 0; i < trial_.size(); ++i) {
            trial_[i] = curve.at(curve.length() * static_cast<double>(i) / last);
        }
        keep_trial_if_better();
    }

    /// Pushes a stretch of the body aside, leaving both ends where they are.
    void try_nudge() {
        constexpr int narrowest = 5;
        constexpr int widest = 10;
        constexpr double furthest_push = 7;
        const int last = count_of(best_) - 1;
        const int reach = std::min(random_.between(narrowest, widest), last / 2);
        const int middle = random_.between(reach, last - reach);
        const Point aside = quarter_turn(unit_step(nth(best_, middle + 1) - nth(best_, middle - 1)));
        const Point push = aside * random_.real(-furthest_push, furthest_push);
        trial_ = best_;
        for (int away = 1 - reach; away < reach; ++away) {
            const double share = 1 - square_of(static_cast<double>(away) / reach);
            nth(trial_, middle + away) = nth(best_, middle + away) + push * (share * share * share);
        }
        keep_trial_if_better();
    }

private:
    void try_meander(const Dials& dials) {
        lay_meander(dials, ends_, trial_);
        if (keep_trial_if_better()) {
            dials_ = dials;
        }
    }

    bool keep_trial_if_better() {
        const double cost = head_cost(trial_, ends_, clutter_) + body_cost(trial_, ends_, clutter_) +
                            tail_cost(trial_, ends_, clutter_);
        if (cost >= least_cost_) {
            return false;
        }
        least_cost_ = cost;
        best_ = trial_;
        return true;
    }

    const RouteEnds& ends_;
    const Clutter& clutter_;
    Random& random_;
    Spine trial_;
    Spine best_;
    Dials dials_{};
    double least_cost_ = std::numeric_limits<double>::infinity();
};

} // namespace

Curve route_snake(const RouteEnds& ends, const Clutter& clutter, Random& random, const Curve* earlier,
                  double effort) {
    constexpr int fresh_tries = 180;
    constexpr int similar_tries = 140;
    constexpr double nudges_per_joint = 4;
    SpineSearch search(ends, clutter, random);
    for (int i = 0; i < fresh_tries * effort; ++i) {
        search.try_any_meander();
    }
    for (int i = 0; i < similar_tries * effort; ++i) {
        search.try_similar_meander();
    }
    if (earlier != nullptr) {
        search.try_curve(*earlier);
    }
    const double nudges = nudges_per_joint * static_cast<double>(search.best().size());
    for (int i = 0; i < nudges * effort; ++i) {
        search.try_nudge();
    }
    return Curve(search.best());
}

} // namespace pegs::snakes::art
