#include "table/art/art.hpp"

#include <algorithm>
#include <deque>
#include <random>

namespace pegs::draw {
namespace {

constexpr double slab_shadow_reach = 10;
constexpr double slab_shadow_drop = 5;

/// Irregularity that is the same on every machine, which the standard distributions are not.
class Scatter {
public:
    explicit Scatter(unsigned seed) : engine_(seed) {}

    double between(double low, double high) {
        return std::lerp(low, high,
                         static_cast<double>(engine_()) / static_cast<double>(std::mt19937::max()));
    }

private:
    std::mt19937 engine_;
};

/// The flow of a board's grain: two slow waves, parted by a knot.
struct GrainFlow {
    double h = 0;
    double slow_phase = 0;
    double quick_phase = 0;
    Point knot;

    Point at(double x, double y) const {
        const double swing = std::min(4.0, h / 40);
        const double waves =
            std::sin(x / 150 + slow_phase + y / 45) + 0.45 * std::sin(x / 57 + quick_phase - y / 30);
        const Point away{(x - knot.x) / 75, (y - knot.y) / 34};
        const double parting = 3 * std::tanh(away.y * 11) * std::exp(-away.x * away.x - away.y * away.y);
        const double calm_at_edges = std::min(1.0, std::min(y, h - y) / (swing * 5));
        return {x, y + (waves + parting) * swing * calm_at_edges};
    }
};

/// A filled sliver, which tapers like real grain and is quicker to draw than a stroke.
Path grain_streak(const GrainFlow& flow, double left, double right, double y, double width, Rect hidden) {
    const int steps = std::max(6, static_cast<int>((right - left) / 16));
    const Rect unseen = hidden.inset(20);
    Path streak;
    std::deque<Point> edge;
    for (int i = 0; i <= steps; ++i) {
        const double part = static_cast<double>(i) / steps;
        const double x = std::lerp(left, right, part);
        const bool shows = x < unseen.x || x > unseen.x + unseen.w || y < unseen.y || y > unseen.y + unseen.h;
        if (shows) {
            const Point middle = flow.at(x, y);
            const Point half{0, width / 2 * std::min(1.0, 6 * std::min(part, 1 - part) + 0.2)};
            edge.push_back(middle - half);
            edge.push_front(middle + half);
        }
        if (!edge.empty() && (!shows || i == steps)) {
            streak.append(polygon({edge.begin(), edge.end()}));
            edge.clear();
        }
    }
    return streak;
}

void add_grain(Drawing& drawing, Colour grain, double w, double h, double radius, unsigned seed,
               Rect hidden) {
    Scatter scatter(seed);
    const GrainFlow flow{h,
                         scatter.between(0, 6),
                         scatter.between(0, 6),
                         {w * scatter.between(0.15, 0.85), h * scatter.between(0.1, 0.9)}};
    double y = 3;
    while (y < h - 3) {
        const double into_corner = std::max(0.0, radius - std::min(y, h - y));
        const double inset = 3 + radius - std::sqrt(radius * radius - into_corner * into_corner);
        const double left = inset + w * std::max(0.0, scatter.between(-0.45, 0.4));
        const double right = w - inset - w * std::max(0.0, scatter.between(-0.35, 0.3));
        const double width = 0.6 + 1.7 * std::pow(scatter.between(0, 1), 2);
        const Colour colour = grain.faded(scatter.between(0.1, 0.3));
        Path streak = left < right ? grain_streak(flow, left, right, y, width, hidden) : Path();
        if (!streak.segments().empty()) {
            drawing.fill(std::move(streak), colour);
        }
        y += scatter.between(2.3, 7.3);
    }
}

/// The left half of a rounded frame. Nothing is drawn of what lies more than `width` inside the box.
Path half_frame(Rect box, double radius, double width) {
    const double middle = box.centre().x;
    const double bottom = box.y + box.h;
    const double r = std::clamp(radius, 0.0, std::min(box.w, box.h) / 2);
    const Rect gap = box.inset(std::min({width, box.w / 2, box.h / 2}));
    Path path;
    path.move_to({middle, box.y}).line_to({box.x + r, box.y}).turn_to({box.x, box.y}, {box.x, box.y + r});
    path.line_to({box.x, bottom - r}).turn_to({box.x, bottom}, {box.x + r, bottom}).line_to({middle, bottom});
    path.line_to({middle, gap.y + gap.h}).line_to({gap.x, gap.y + gap.h}).line_to({gap.x, gap.y});
    return path.line_to({middle, gap.y}).close();
}

/// Each layer is two half frames, so that no time goes on the wide middle that the slab hides.
void add_slab_shadow(Drawing& drawing, Rect box, double radius) {
    constexpr int layers = 9;
    for (int layer = 0; layer < layers; ++layer) {
        const double reach = slab_shadow_reach - 0.2 - 1.55 * layer;
        const Path left = half_frame(box.inset(-reach), radius + reach, 2 * slab_shadow_reach + radius / 3);
        drawing.fill(left, shade.faded(0.06));
        drawing.fill(left.transformed({.translate = {2 * box.centre().x, 0}, .flip = true}),
                     shade.faded(0.06));
    }
}

/// The outline must run clockwise.
Path with_hole(Path outline, Rect hole) {
    if (hole.w > 0 && hole.h > 0) {
        const Point far{hole.x + hole.w, hole.y + hole.h};
        outline.append(polygon({{hole.x, hole.y}, {hole.x, far.y}, far, {far.x, hole.y}}));
    }
    return outline;
}

Path felt_fibres(Rect box) {
    constexpr double area_per_fibre = 90;
    Scatter scatter(5);
    Path fibres;
    for (int i = 0; i < box.w * box.h / area_per_fibre; ++i) {
        const Point at{box.x + scatter.between(0, box.w), box.y + scatter.between(0, box.h)};
        const Point along = polar(1.6, scatter.between(0, 360));
        fibres.append(polygon({at - along, at + Point{along.y, -along.x} * 0.5, at + along}));
    }
    return fibres;
}

} // namespace

Drawing slab(const Material& material, double w, double h, double radius, double thickness, unsigned seed,
             bool shadow, Rect hidden) {
    const Rect block{0, 0, w, h + thickness};
    const Rect top{0, 0, w, h};
    const Rect with_shadow{-slab_shadow_reach, slab_shadow_drop - slab_shadow_reach,
                           w + 2 * slab_shadow_reach, block.h + 2 * slab_shadow_reach};
    Drawing drawing(shadow ? with_shadow : block);
    if (shadow) {
        add_slab_shadow(drawing, {0, thickness + slab_shadow_drop, w, h}, radius);
    }
    const double edge_top = std::max(0.0, h - 2 * radius);
    drawing.fill(rounded_box({0, edge_top, w, block.h - edge_top}, radius),
                 linear(evenly({material.edge, mix(material.edge, material.dark, 0.4), material.edge}),
                        {0, 0}, {1, 0}));
    drawing.fill(with_hole(rounded_box(top, radius), hidden),
                 linear(evenly({material.light, material.dark}), {0, 0}, {0.3, 1}));
    if (material.grain != transparent) {
        add_grain(drawing, material.grain, w, h, radius, seed, hidden);
    }
    drawing.stroke(rounded_box(top.inset(1), radius - 1),
                   linear(evenly({material.glint, material.glint.faded(0.4)})), 2);
    return drawing;
}

Drawing felt(double w, double h, double radius, Colour colour) {
    const Rect box{0, 0, w, h};
    Drawing drawing(box);
    drawing.fill(rounded_box(box, radius),
                 radial(evenly({lighter(colour, 0.1), darker(colour, 0.14)}), {0.5, 0.45}, 0.72));
    drawing.fill(felt_fibres(box.inset(7)), white.faded(0.07));
    for (const double depth : {1, 2, 3}) {
        drawing.stroke(rounded_box(box.inset(depth), radius - depth), Colour{0x04120F, 0.12}, 2 * depth);
    }
    drawing.stroke(rounded_box(box.inset(9), radius - 6), lighter(colour, 0.55).faded(0.5),
                   Pen{1.3, {5.5, 5.5}});
    return drawing;
}

Drawing soft_shadow(double x_radius, double y_radius) {
    Drawing drawing({-x_radius, -y_radius, 2 * x_radius, 2 * y_radius});
    drawing.fill(ellipse({}, x_radius, y_radius),
                 radial({{0, shade.faded(0.45)}, {0.55, shade.faded(0.31)}, {1, shade.faded(0)}}));
    return drawing;
}

Drawing tray(const Set& set, double w, double h) {
    constexpr double rim = 9;
    Drawing drawing = slab(set.material, w, h, 20, 4, 8, false);
    drawing.add(felt(w - 2 * rim, h - 2 * rim, 13, set.felt(Felt::first)), {{rim, rim}});
    return drawing;
}

} // namespace pegs::draw
