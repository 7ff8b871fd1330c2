#include "table/art/art.hpp"

namespace pegs::draw {
namespace {

constexpr std::array<Colour, 3> ornament_colours{{{0xF0508A}, {0xFF9A2E}, {0x9A7BF0}}};

/// It lies along the x axis.
Drawing ornament(Trim trim, int number) {
    const Colour colour = ornament_colours.at(to_size(number / 2) % ornament_colours.size());
    Drawing drawing({-26, -9, 52, 18});
    if (trim == Trim::planets && number % 2 == 0) {
        drawing.add(planet(colour), {.scale = 0.85});
    } else if (trim == Trim::planets) {
        drawing.fill(sparkle({}, 7).append(sparkle({15, 2}, 3.5)).append(sparkle({-14, -2}, 4)),
                     Colour{0x55619A});
    } else {
        drawing.add(leaf(), {.scale = 0.9, .degrees = 96});
        drawing.add(leaf(), {.scale = 0.9, .degrees = -84});
    }
    if (trim == Trim::flowers && number % 2 == 0) {
        drawing.outline(blossom({}, 8), colour, darker(colour, 0.45), 0.9);
        drawing.fill(circle({}, 2.6), Colour{0xFFE978});
    }
    return drawing;
}

} // namespace

Path sparkle(Point centre, double radius) {
    Path path;
    path.move_to(centre + polar(radius, 0));
    for (int degrees = 90; degrees <= 360; degrees += 90) {
        path.bend_to(centre + polar(radius * 0.12, degrees - 45), centre + polar(radius, degrees));
    }
    return path.close();
}

Path blossom(Point centre, double radius) {
    const double notch = radius * 0.64;
    const double reach = radius * 1.32;
    Path petals;
    petals.move_to(centre + polar(notch, -30));
    for (int degrees = 0; degrees < 360; degrees += 60) {
        petals.curve_to(centre + polar(reach, degrees - 30), centre + polar(reach, degrees + 30),
                        centre + polar(notch, degrees + 30));
    }
    return petals.close();
}

Drawing leaf() {
    constexpr Colour edge{0x17521F};
    Drawing drawing({-8, -27, 16, 28});
    drawing.outline(
        Path().move_to({}).curve_to({-10, -5}, {-8, -18}, {0, -26}).curve_to({8, -18}, {10, -5}, {}).close(),
        Colour{0x3FA23F}, edge, 1);
    drawing.stroke(line({0, -1}, {0, -19}), Colour{0xBDEB8B}, 1.1);
    return drawing;
}

Drawing planet(Colour colour) {
    const Transform tilt{.degrees = -18};
    const Path near_ring =
        Path().move_to({-8, -2.4}).curve_to({-26, 6.4}, {26, 6.4}, {8, -2.4}).transformed(tilt);
    Drawing drawing({-14, -9, 28, 18});
    drawing.outline(circle({}, 7.8), radial(evenly({lighter(colour, 0.45), colour}), {0.35, 0.3}, 0.7),
                    darker(colour, 0.55), 0.9);
    drawing.stroke(near_ring, darker(colour, 0.55), 3);
    drawing.stroke(near_ring, Colour{0xFFE9A6}, 1.7);
    return drawing;
}

Drawing trimming(Trim trim, Rect box) {
    constexpr double spacing = 74;
    Drawing drawing(box.inset(-9));
    const std::array<Point, 4> corners{
        {box.corner(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}};
    int number = 0;
    for (int side = 0; side < 4 && trim != Trim::plain; ++side) {
        const int count = static_cast<int>((side % 2 == 0 ? box.w : box.h) / spacing);
        for (int place = 0; place < count; ++place) {
            drawing.add(ornament(trim, number++),
                        {lerp(nth(corners, side), nth(corners, (side + 1) % 4), (place + 0.5) / count), 1,
                         90.0 * side});
        }
    }
    return drawing;
}

} // namespace pegs::draw
