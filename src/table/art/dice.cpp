#include "table/art/art.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

namespace pegs::draw {
namespace {

constexpr int most_pips = 6;
constexpr Rect die_bounds{-56, -52, 116, 120};
constexpr Colour die_ivory{0xFFFCF4};

using Corners = std::vector<Point>;

/// A polyhedron seen from above: the face that counts, and those that slope away from it.
struct Solid {
    Corners silhouette;
    Corners top;
    std::vector<Corners> slopes;
    double numeral_size = 0;
};

Corners ring_of(int count, double radius, double first_degrees = 0) {
    return tabulated(count, [=](int i) { return polar(radius, first_degrees + 360.0 * i / count); });
}

Solid octahedron() {
    const Corners rim = ring_of(6, 47);
    return {rim,
            {rim[0], rim[2], rim[4]},
            {{rim[0], rim[1], rim[2]}, {rim[2], rim[3], rim[4]}, {rim[4], rim[5], rim[0]}},
            36};
}

Solid trapezohedron() {
    const Corners rim{{0, -47}, {45, -9}, {45, 16}, {0, 46}, {-45, 16}, {-45, -9}};
    const Corners top{rim[0], {29, 13}, {0, 29}, {-29, 13}};
    return {rim,
            top,
            {{rim[0], rim[1], rim[2], top[1]},
             {top[1], rim[2], rim[3], top[2]},
             {top[2], rim[3], rim[4], top[3]},
             {top[3], rim[4], rim[5], rim[0]}},
            33};
}

Solid dodecahedron() {
    Solid solid{ring_of(10, 45), ring_of(5, 31), {}, 34};
    const Corners& rim = solid.silhouette;
    for (std::size_t i = 0; i < 5; ++i) {
        solid.slopes.push_back(
            {solid.top[i], rim[2 * i], rim[2 * i + 1], rim[(2 * i + 2) % 10], solid.top[(i + 1) % 5]});
    }
    return solid;
}

Solid icosahedron() {
    Solid solid{ring_of(6, 47), ring_of(3, 37), {}, 27};
    const Corners& rim = solid.silhouette;
    for (std::size_t i = 0; i < 3; ++i) {
        const Point from = solid.top[i];
        const Point to = solid.top[(i + 1) % 3];
        const Point apex = rim[2 * i + 1];
        solid.slopes.push_back({from, rim[2 * i], apex});
        solid.slopes.push_back({from, apex, to});
        solid.slopes.push_back({to, apex, rim[(2 * i + 2) % 6]});
    }
    return solid;
}

/// The smallest familiar die with room for that many sides.
Solid solid_for(int sides) {
    if (sides <= 8) {
        return octahedron();
    }
    if (sides <= 10) {
        return trapezohedron();
    }
    return sides <= 12 ? dodecahedron() : icosahedron();
}

/// The shadow and the sides, which fall the same way however the die is turned.
void add_die_body(Drawing& drawing, const Path& silhouette) {
    for (const double spread : {1.12, 1.07, 1.02, 0.97}) {
        drawing.fill(silhouette.transformed({{2, 11}, spread}), shade.faded(0.09));
    }
    for (const double depth : {8.0, 5.0, 2.5}) {
        drawing.fill(silhouette.transformed({{0, depth}}), mix({0xE2D1AE}, {0xBFA77E}, depth / 8));
    }
}

Corners pip_places(int face) {
    constexpr double step = 20;
    constexpr std::array<Point, 3> pairs{{{step, -step}, {step, step}, {step, 0}}};
    Corners places(to_size(face % 2));
    for (int pair = 0; pair < face / 2; ++pair) {
        places.push_back(pairs.at(to_size(pair)));
        places.push_back(pairs.at(to_size(pair)) * -1);
    }
    return places;
}

Drawing pipped_die(int face, const Matrix& turn) {
    Drawing drawing(die_bounds);
    const Path silhouette = rounded_box({-40, -40, 80, 80}, 18).mapped(turn);
    add_die_body(drawing, silhouette);
    drawing.fill(silhouette, linear(evenly({white, {0xEFE2C6}}), {0, 0}, {0.5, 1}));
    drawing.fill(rounded_box({-35, -35, 70, 70}, 15).mapped(turn), Colour{0xFDF8EC});
    for (const Point place : pip_places(face)) {
        drawing.fill(circle(turn(place) + Point{0, 1.2}, 7.8), Colour{0xE6D8BA});
        drawing.fill(circle(turn(place), 7.4), linear(evenly({{0x1F1209}, {0x573B27}})));
    }
    return drawing;
}

/// Ivory that is brighter the more a slope faces the lamp at the top left.
Colour slope_colour(const Path& slope) {
    const Point outwards = slope.bounds().centre();
    const double away = (outwards.x * 0.6 + outwards.y * 0.8) / length(outwards);
    return mix({0xF9F0DA}, {0xD2BB8F}, std::clamp((away + 1) / 2, 0.0, 1.0));
}

Drawing numbered_die(int face, const Solid& solid, const Matrix& turn) {
    constexpr double blunting = 4;
    constexpr Colour ridge{0xC4AB7D};
    Drawing drawing(die_bounds);
    const Path silhouette = rounded_polygon(solid.silhouette, blunting).mapped(turn);
    add_die_body(drawing, silhouette);
    drawing.fill(silhouette, Colour{0xEFE2C6});
    for (const Corners& corners : solid.slopes) {
        const Path slope = rounded_polygon(corners, blunting).mapped(turn);
        drawing.outline(slope, slope_colour(slope), white.faded(0.55), 1);
    }
    drawing.outline(rounded_polygon(solid.top, blunting).mapped(turn), die_ivory, ridge, 1.2);

    const double size = solid.numeral_size * (face < 10 ? 1 : 0.92);
    const bool underlined = face == 6 || face == 9;
    const double baseline = size * (underlined ? 0.3 : 0.38);
    drawing.label({std::to_string(face), {0, baseline}, {Typeface::body_bold, size}, ink, Align::centre});
    if (underlined) {
        const double y = baseline + size * 0.14;
        drawing.stroke(line({-size * 0.22, y}, {size * 0.22, y}), ink, size * 0.08);
    }
    return drawing;
}

} // namespace

Drawing die(int face, int sides, double degrees) {
    if (face < 1 || face > sides) {
        throw std::out_of_range("a die of " + std::to_string(sides) + " sides has no face " +
                                std::to_string(face));
    }
    const Matrix turn = to_matrix({.degrees = degrees});
    return sides <= most_pips ? pipped_die(face, turn) : numbered_die(face, solid_for(sides), turn);
}

Drawing plain_die(int face, int sides, double width) {
    Drawing drawing(Rect::around({}, width, width));
    drawing.stroke(rounded_box(drawing.bounds(), width / 5), black, 1.2);
    if (sides > most_pips) {
        drawing.label({std::to_string(face),
                       {0, width * 0.2},
                       {Typeface::body_bold, width * 0.55},
                       black,
                       Align::centre});
        return drawing;
    }
    for (const Point place : pip_places(face)) {
        drawing.fill(circle(place * (width / 80), width * 0.095), black);
    }
    return drawing;
}

} // namespace pegs::draw
