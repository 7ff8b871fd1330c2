#include "games/elimination/art/pegs.hpp"

#include "table/art/art.hpp"

namespace pegs::elimination::art {
namespace {

constexpr Colour peg_yellow{0xF8CB35};
constexpr Colour peg_green{0x0C8F62};

void add_fresh_mark(Drawing& drawing, Trim trim) {
    constexpr Colour burnt{0x5A3708};
    constexpr Point middle{0, -4.7};
    if (trim == Trim::flowers) {
        drawing.fill(blossom(middle, 18), burnt);
        drawing.fill(circle(middle, 5.5), peg_yellow);
    } else if (trim == Trim::planets) {
        drawing.add(planet({0x4A2FA0}), {middle, 1.8});
    } else {
        drawing.outline(star(middle, 15), burnt, burnt, 3);
    }
}

void add_tick(Drawing& drawing) {
    const Path tick = polyline({{-11, -4.8}, {-3.5, 2.7}, {11.5, -13.8}});
    drawing.stroke(tick.transformed({{0, 1.6}}), darker(peg_green, 0.45), 6.5);
    drawing.stroke(tick, white, 6.5);
}

} // namespace

Drawing hole(const Set& set) {
    const Material& material = set.material;
    Drawing drawing({-46, -46, 92, 94});
    drawing.fill(circle({0, 2}, 45), material.glint.faded(0.75));
    drawing.fill(circle({}, 45), linear(evenly({mix(material.edge, material.dark, 0.3), material.dark})));
    drawing.fill(circle({}, 41), linear(evenly({darker(material.edge, 0.98), darker(material.edge, 0.73),
                                                darker(material.edge, 0.3)})));
    drawing.fill(ellipse({0, 5.3}, 34.4, 32.8), linear(evenly({{0x1B0D05}, darker(material.edge, 0.76)})));
    return drawing;
}

Drawing peg(const Set& set, PegKind kind) {
    const Colour colour = kind == PegKind::this_roll ? peg_yellow : peg_green;
    const Point top{0, -5};
    Drawing drawing({-32, -35, 64, 70});
    const auto side =
        evenly({darker(colour, 0.35), darker(colour, 0.14), darker(colour, 0.35), darker(colour, 0.55)});
    drawing.fill(rounded_box({-31, -33, 62, 67}, 30), linear(side, {0, 0}, {1, 0}));
    drawing.fill(ellipse(top, 31, 29),
                 radial(evenly({lighter(colour, 0.3), colour, darker(colour, 0.1)}), {0.36, 0.26}, 0.85));
    drawing.stroke(ellipse(top, 30.2, 28.2), lighter(colour, 0.45).faded(0.7), 1.4);
    drawing.stroke(Path().move_to({-23, -14}).bend_to({-18.5, -23.5}, {-8, -27}), white.faded(0.6), 2.6);
    kind == PegKind::this_roll ? add_fresh_mark(drawing, set.trim) : add_tick(drawing);
    return drawing;
}

Drawing plug(const Set& set) {
    const Material& material = set.material;
    Drawing drawing({-42, -42, 84, 86});
    drawing.stroke(circle({0, 1.5}, 34), material.glint.faded(0.7), 2.5);
    drawing.outline(circle({}, 34), mix(material.dark, material.edge, 0.12), material.edge.faded(0.55), 2);
    return drawing;
}

Drawing counter() {
    Drawing drawing({-43, -43, 86, 90});
    drawing.fill(circle({0, 4}, 42), darker(peg_yellow, 0.35));
    drawing.fill(circle({}, 42), radial(evenly({{0xFFE68C}, peg_yellow}), {0.4, 0.3}, 0.8));
    drawing.stroke(circle({}, 41), linear(evenly({white.faded(0.6), white.faded(0.1)})), 1.6);
    return drawing;
}

Drawing blank_counter() {
    constexpr double radius = 41;
    constexpr int dashes = 18;
    Drawing drawing({-43, -43, 86, 86});
    drawing.fill(circle({}, radius), white);
    // Dash by dash, since a dashed pen leaves an odd gap where the circle closes.
    for (int dash = 0; dash < dashes; ++dash) {
        const double degrees = 360.0 * dash / dashes;
        drawing.stroke(line(polar(radius, degrees - 5), polar(radius, degrees + 5)), Colour{0xA08662}, 2.5);
    }
    return drawing;
}

Drawing pegboard(const Set& set, double w, double h) {
    Drawing drawing = slab(set.material, w, h, 32, 16, 12);
    const Rect inside = Rect{0, 0, w, h}.inset(set.trim == Trim::plain ? 14 : 11);
    const Path groove = rounded_box(inside, 21);
    drawing.stroke(groove.transformed({{0, 1}}), set.material.glint.faded(0.7), 1.5);
    drawing.stroke(groove.transformed({{0, -0.5}}), set.material.edge.faded(0.5), 1.5);
    drawing.add(trimming(set.trim, inside));
    return drawing;
}

Drawing menu_pegboard(const Set& set) {
    constexpr Rect top{-195, -87, 390, 102};
    Drawing drawing({-220, -100, 440, 145});
    drawing.add(slab(set.material, top.w, top.h, 17, 8, 6), {top.corner()});
    for (int number = 1; number <= 5; ++number) {
        drawing.label({std::to_string(number),
                       {menu_hole(number).x, -56},
                       {Typeface::display, 22},
                       hole_ink,
                       Align::centre});
        drawing.add(hole(set), {menu_hole(number), menu_hole_scale});
    }
    return drawing;
}

} // namespace pegs::elimination::art
