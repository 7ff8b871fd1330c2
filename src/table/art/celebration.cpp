#include "table/art/art.hpp"

#include <array>

namespace pegs::draw {
namespace {

constexpr Colour cup_gold{0xF6C445};
constexpr Colour cup_edge{0x7A4A0C};
constexpr Colour cup_glint{0xFFF6CF};
constexpr double cup_edge_width = 1.5;

constexpr std::array<Colour, 6> confetti_colours{
    {{0xF6C445}, {0xF0603C}, {0x4FB0EE}, {0x3CC48C}, {0xF08DBB}, {0xA784E6}}};

Path confetti_outline(int shape) {
    switch (shape) {
    case 0:
        return rounded_box({-7.5, -4, 15, 8}, 1.2);
    case 1:
        return star({}, 8.5);
    case 2:
        return circle({}, 5);
    default:
        return Path()
            .move_to({-8, -1})
            .curve_to({-3, -9}, {2, 3}, {7, -4})
            .line_to({8, 1})
            .curve_to({3, 9}, {-2, -3}, {-7, 4})
            .close();
    }
}

Gradient polished_gold() {
    return linear({{0, {0xDE9F26}}, {0.24, {0xFFEDA3}}, {0.5, cup_gold}, {0.84, {0xC4841A}}, {1, {0xDDA22E}}},
                  {0, 0}, {1, 0});
}

void add_gold(Drawing& drawing, const Path& path) {
    drawing.outline(path, polished_gold(), cup_edge, cup_edge_width);
}

void add_cup_handles(Drawing& drawing) {
    const Path right = Path()
                           .move_to({30, -41})
                           .curve_to({44, -54}, {59, -42}, {51, -25})
                           .curve_to({46, -14}, {33, -12}, {22, -5});
    const Path both = right.transformed({.flip = true}).append(right);
    drawing.stroke(both, cup_edge, 8.5);
    drawing.stroke(both, Colour{0xE9B134}, 5.6);
    drawing.stroke(both.transformed({{-0.6, -0.9}}), cup_glint.faded(0.8), 1.6);
}

void add_cup_stand(Drawing& drawing) {
    add_gold(drawing, Path()
                          .move_to({-6, 4})
                          .curve_to({-3, 22}, {-6, 28}, {-19, 33})
                          .line_to({19, 33})
                          .curve_to({6, 28}, {3, 22}, {6, 4})
                          .close());
    add_gold(drawing, rounded_box({-10.5, 11, 21, 6.5}, 3.2));
    const Gradient walnut = linear(evenly({{0x6B3D1E}, {0x96602F}, {0x6B3D1E}, {0x4A2812}}), {0, 0}, {1, 0});
    constexpr Colour walnut_edge{0x2F180A};
    drawing.outline(rounded_box({-27, 37, 54, 18}, 3), walnut, walnut_edge, cup_edge_width);
    drawing.outline(rounded_box({-32, 53, 64, 7}, 3), walnut, walnut_edge, cup_edge_width);
    add_gold(drawing, rounded_box({-22, 31.5, 44, 6}, 3));
    drawing.fill(rounded_box({-15, 41.5, 30, 8}, 1.5), polished_gold());
    drawing.stroke(line({-9, 45.5}, {9, 45.5}), cup_edge.faded(0.6), 1.2);
}

void add_cup_bowl(Drawing& drawing) {
    add_gold(drawing, Path()
                          .move_to({-35, -52})
                          .curve_to({-35, -16}, {-24, 7}, {0, 7})
                          .curve_to({24, 7}, {35, -16}, {35, -52})
                          .close());
    drawing.fill(rounded_box({-34, -51, 68, 4.5}, 0), cup_edge.faded(0.22));
    add_gold(drawing, rounded_box({-39, -59, 78, 9}, 4.5));
    drawing.stroke(Path().move_to({-27, -41}).bend_to({-26, -23}, {-20, -12}), white.faded(0.75), 3);
    const Point middle{0, -24};
    drawing.fill(circle(middle + Point{0, 1.2}, 16.5), cup_glint.faded(0.8));
    drawing.outline(circle(middle, 15.5), radial(evenly({{0xDD5A3A}, {0xA3341E}}), {0.4, 0.3}, 0.75),
                    cup_edge, 1.3);
    drawing.outline(star(middle, 10.5, 0.46), cup_glint, cup_glint, 1.2);
}

} // namespace

Drawing confetti(int kind, double degrees) {
    const int index = (kind % confetti_kinds + confetti_kinds) % confetti_kinds;
    const Colour colour = confetti_colours.at(to_size(index) % confetti_colours.size());
    Drawing drawing({-10, -10, 20, 20});
    drawing.fill(confetti_outline((index + index / 6) % 4).transformed({.degrees = degrees}),
                 linear(evenly({lighter(colour, 0.25), darker(colour, 0.08)})));
    return drawing;
}

Drawing trophy() {
    Drawing drawing({-62, -67, 124, 134});
    drawing.add(soft_shadow(46, 7), {{2, 59.5}});
    add_cup_handles(drawing);
    add_cup_stand(drawing);
    add_cup_bowl(drawing);
    drawing.fill(sparkle({-27, -56}, 10), white);
    drawing.fill(sparkle({42, 8}, 7.5), cup_gold);
    drawing.fill(sparkle({-41, 13}, 5.5), cup_gold);
    return drawing;
}

Drawing rays(double radius) {
    constexpr int count = 16;
    constexpr double half_width = 5.5;
    constexpr Colour sunlight{0xFFD460};
    Drawing drawing({-radius, -radius, 2 * radius, 2 * radius});
    drawing.fill(circle({}, radius * 0.7),
                 radial({{0, sunlight.faded(0.7)}, {0.5, sunlight.faded(0.25)}, {1, sunlight.faded(0)}}));
    Path beams;
    for (int beam = 0; beam < count; ++beam) {
        const double degrees = 360.0 * beam / count;
        beams.append(polygon({{}, polar(radius, degrees - half_width), polar(radius, degrees + half_width)}));
    }
    drawing.fill(beams,
                 radial({{0, sunlight.faded(0.65)}, {0.55, sunlight.faded(0.33)}, {1, sunlight.faded(0)}}));
    return drawing;
}

} // namespace pegs::draw
