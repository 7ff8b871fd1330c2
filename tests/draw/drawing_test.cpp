#include "draw/drawing.hpp"
#include "support/catch.hpp"

#include <string>

using namespace pegs;
using namespace pegs::draw;

namespace {

bool same_place(Point a, Point b) {
    return length(a - b) < 1e-9;
}

bool svg_has(const Drawing& drawing, const std::string& text) {
    return to_svg(drawing).find(text) != std::string::npos;
}

} // namespace

TEST_CASE("A transform turns, flips, scales and then moves") {
    CHECK(same_place(to_matrix({.degrees = 90})({1, 0}), {0, 1}));
    CHECK(same_place(to_matrix({{10, 20}, 2, 90, true})({1, 3}), {16, 22}));

    const Matrix inner = to_matrix({{1, 2}, 3, 40});
    const Matrix outer = to_matrix({{-5, 7}, 0.5, 110, true});
    CHECK(same_place((outer * inner)({4, 9}), outer(inner({4, 9}))));
}

TEST_CASE("A path's bounds follow its curves and not their control points") {
    const Rect box = Path().move_to({0, 0}).curve_to({0, 40}, {10, 40}, {10, 0}).bounds();
    CHECK(same_place({box.w, box.h}, {10, 30}));
}

TEST_CASE("Colours mix channel by channel") {
    CHECK(mix({0x204060, 1}, {0x4080C0, 0}, 0.5) == Colour{0x306090, 0.5});
}

TEST_CASE("An added drawing takes its pens, gradients and labels with it") {
    Drawing part({0, 0, 20, 10});
    part.stroke(rounded_box({0, 0, 20, 10}, 0), linear(evenly({white, ink})), Pen{1, {3, 4}});
    part.label({"7", {10, 8}, {.size = 6}});
    Drawing whole({0, 0, 200, 200});
    whole.add(part, {{100, 50}, 2});

    const Shape& shape = whole.shapes().at(0);
    CHECK(shape.pen.value_or(Pen{}).width == 2);
    CHECK(shape.pen.value_or(Pen{}).dashes == std::vector{6.0, 8.0});
    CHECK(same_place(std::get<Gradient>(shape.paint).frame({1, 0}), {100, 70}));
    CHECK(same_place(whole.labels().at(0).at, {120, 66}));
    CHECK(whole.labels().at(0).font.size == 12);
}

TEST_CASE("A number centred on a piece stays centred when the piece is turned over") {
    Drawing piece({-50, -50, 100, 100});
    piece.label({"8", {0, 19}, {.size = 50}});
    Drawing turned(piece.bounds());
    turned.add(piece, {.degrees = 180});
    CHECK(same_place(turned.labels().at(0).at, {0, 19}));
}

TEST_CASE("SVG has the bounds, the shapes and the labels") {
    Drawing drawing({-1.5, -0.025, 40, 30});
    drawing.stroke(line({-0.0001, 2}, {12.3456, 2}), Colour{0x0072B2, 0.5}, Pen{2, {6, 5}});
    drawing.label({"Goal", {}});

    CHECK(svg_has(drawing, R"(viewBox="-1.5 -0.025 40 30")"));
    CHECK(svg_has(drawing, R"(<path stroke="#0072B2" opacity="0.5" fill="none" stroke-width="2" )"
                           R"(stroke-dasharray="6 5" d="M0 2L12.346 2"/>)"));
    CHECK(svg_has(drawing, ">Goal</text>"));
}

TEST_CASE("SVG defines a gradient, fitted to its shape, before using it") {
    Drawing drawing({0, 0, 100, 100});
    drawing.fill(ellipse({50, 40}, 20, 10), radial(evenly({white, ink})));
    const std::string svg = to_svg(drawing);
    CHECK(svg_has(drawing, "matrix(20 0 0 10 50 40)"));
    CHECK(svg_has(drawing, "url(#g0)"));
    CHECK(svg.find(R"(id="g0")") < svg.find("url(#g0)"));
}
