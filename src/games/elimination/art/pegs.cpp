#include "games/elimination/art/pegs.hpp"

#include "table/art/art.hpp"

#include <string>

namespace pegs::elimination::art {
namespace {

constexpr Colour peg_yellow{0xF8CB35};
constexpr Colour peg_green{0x0C8F62};
constexpr Colour maple_glint{0xFFF0CE};

void add_peg_mark(Drawing& drawing, PegKind kind) {
    if (kind == PegKind::this_roll) {
        constexpr Colour burnt{0x5A3708};
        drawing.outline(star({0, -4.7}, 15), burnt, burnt, 3);
        return;
    }
    const Path tick = polyline({{-11, -4.8}, {-3.5, 2.7}, {11.5, -13.8}});
    drawing.stroke(tick.transformed({{0, 1.6}}), darker(peg_green, 0.45), 6.5);
    drawing.stroke(tick, white, 6.5);
}

Drawing short_pegboard() {
    constexpr double hole_scale = 0.61;
    Drawing drawing({-220, -100, 440, 200});
    drawing.add(slab(416, 108, 18, 9, 6), {{-208, -52}});
    for (int number = 1; number <= 5; ++number) {
        const Point at{(number - 3) * 78.0, 18};
        drawing.label(
            {std::to_string(number), {at.x, -19}, {Typeface::display, 23}, {0x4A2A12}, Align::centre});
        drawing.add(hole(), {at, hole_scale});
        if (number == 1 || number == 3 || number == 4) {
            drawing.add(peg(number == 1 ? PegKind::earlier : PegKind::this_roll), {at, hole_scale});
        }
    }
    return drawing;
}

} // namespace

Drawing hole() {
    Drawing drawing({-46, -46, 92, 94});
    drawing.fill(circle({0, 2}, 45), maple_glint.faded(0.75));
    drawing.fill(circle({}, 45), linear(evenly({{0xA46C33}, {0xDDAE6D}})));
    drawing.fill(circle({}, 41), linear(evenly({{0x1F1007}, {0x3B2110}, {0x6A401E}})));
    drawing.fill(ellipse({0, 5.3}, 34.4, 32.8), linear(evenly({{0x1B0D05}, {0x38200F}})));
    return drawing;
}

Drawing peg(PegKind kind) {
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
    add_peg_mark(drawing, kind);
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

Drawing pegboard(double w, double h) {
    Drawing drawing = slab(w, h, 32, 16, 12);
    const Path groove = rounded_box(Rect{0, 0, w, h}.inset(14), 21);
    drawing.stroke(groove.transformed({{0, 1}}), maple_glint.faded(0.7), 1.5);
    drawing.stroke(groove.transformed({{0, -0.5}}), Colour{0x9A622B, 0.6}, 1.5);
    return drawing;
}

Drawing elimination_illustration() {
    Drawing drawing({-220, -100, 440, 200});
    drawing.add(short_pegboard(), {{0, -38}, 0.94, 2});
    drawing.add(die(3, 6, -12), {{-36, 59}, 0.6});
    drawing.add(die(4, 6, 10), {{36, 59}, 0.6});
    return drawing;
}

} // namespace pegs::elimination::art
