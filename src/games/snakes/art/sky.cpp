// Rockets and comets, for a set that has them in place of ladders and snakes.
#include "games/snakes/art/board_drawing.hpp"
#include "games/snakes/art/snake.hpp"
#include "table/art/art.hpp"

namespace pegs::snakes::art {
namespace {

constexpr Colour sky_edge{0x10143A};
constexpr Colour starlight{0xFFE27A};

/// A ball of fire round the origin, whose face looks to the right.
Drawing comet_head(Colour colour, Stir::Face mood) {
    const Colour edge = darker(colour, 0.6);
    const auto flame = [](int point) { return polar(point % 2 == 0 ? 25 : 17, 18.0 * point); };
    Drawing head({-26, -26, 52, 52});
    head.outline(rounded_polygon(tabulated(20, flame), 2), lighter(colour, 0.15), edge, 1.2);
    head.fill(circle({}, 16.5), radial(evenly({white, lighter(colour, 0.7)}), {0.4, 0.35}, 0.7));
    add_snake_eye(head, {-4.5, -4}, 5, edge, mood);
    add_snake_eye(head, {6.5, -4}, 5, edge, mood);
    head.fill(
        mood == Stir::Face::notices
            ? ellipse({1, 9}, 4.5, 5)
            : Path().move_to({-6, 5}).curve_to({-3, 14}, {5, 14}, {8, 5}).bend_to({1, 9}, {-6, 5}).close(),
        Colour{0x7A1622});
    return head;
}

} // namespace

Drawing comet(const Curve& spine, SnakeSkin skin, Style style, Stir stir) {
    constexpr double sparkle_spacing = 34;
    const Colour colour = skin_colour(skin);
    const Body tail(spine, stir.wriggle, 1.25);
    const SnakeHead head = snake_head(spine.start(), spine.heading(0));
    Drawing drawing(tail.silhouette(12).append(circle(spine.start(), head_reach)).bounds());
    drawing.fill(tail.silhouette(5), colour.faded(0.22));
    if (style == Style::colour) {
        drawing.fill(tail.silhouette(1), darker(colour, 0.55));
    }
    drawing.fill(tail.silhouette(0), colour);
    // Streaks of three lengths make it a tail of fire, and no snake.
    drawing.fill(tail.patch(0, tail.length() * 0.55, -0.8, -0.45)
                     .append(tail.patch(0, tail.length() * 0.7, 0.45, 0.8)),
                 lighter(colour, 0.45));
    drawing.fill(tail.patch(0, tail.length() * 0.92, -0.22, 0.22), lighter(colour, 0.85));
    Path sparkles = star(tail.at(tail.length(), 0), 8.5);
    for (int count = 1; (count + 1) * sparkle_spacing < tail.length(); ++count) {
        sparkles.append(
            sparkle(tail.at((count + 0.3) * sparkle_spacing, count % 2 == 0 ? 1 : -1, 2), 5 + count % 3));
    }
    drawing.outline(sparkles, starlight, sky_edge, 0.6);
    drawing.add(comet_head(colour, stir.face),
                {.translate = lerp(spine.start(), head.centre, 0.5), .scale = 0.92, .flip = head.facing < 0});
    return styled(drawing, style);
}

Drawing rocket(Point towards, bool lit) {
    constexpr Colour paint{0xE5483A};
    Drawing upright({-20, -32, 40, 86});
    if (lit) {
        const Path flame = Path()
                               .move_to({-8, 20})
                               .curve_to({-13, 34}, {-3, 42}, {0, 52})
                               .curve_to({3, 42}, {13, 34}, {8, 20})
                               .close();
        upright.outline(flame, linear(evenly({white, starlight, {0xFF7A2E}})), Colour{0xC93A12}, 1);
    }
    const Path fin = rounded_polygon({{8, 2}, {18, 14}, {18, 27}, {6, 18}}, 2);
    upright.outline(fin.transformed({.flip = true}).append(fin), paint, sky_edge, 1.3);
    upright.outline(Path()
                        .move_to({0, -30})
                        .curve_to({15, -17}, {13, 8}, {8, 21})
                        .line_to({-8, 21})
                        .curve_to({-13, 8}, {-15, -17}, {0, -30})
                        .close(),
                    linear(evenly({white, {0xB9C4E6}}), {0.3, 0}, {1, 0}), sky_edge, 1.3);
    upright.outline(Path()
                        .move_to({0, -30})
                        .bend_to({7, -23.5}, {9.3, -15})
                        .line_to({-9.3, -15})
                        .bend_to({-7, -23.5}, {0, -30})
                        .close(),
                    paint, sky_edge, 1.3);
    upright.outline(circle({0, -3}, 5.6), Colour{0x5FD0FF}, sky_edge, 1.8);
    Drawing drawing(Rect::around({}, lit ? 108 : 68, lit ? 108 : 68));
    drawing.add(upright, {.degrees = std::atan2(towards.x, -towards.y) * 180 / std::numbers::pi});
    return drawing;
}

Drawing flight_path(Point foot, Point top, Style style, bool launched) {
    constexpr double spacing = 19;
    const Point along = unit_step(top - foot);
    const Point aside = quarter_turn(along) * 8;
    Drawing drawing(line(foot, top).bounds().inset(-42));
    drawing.stroke(line(foot, top), Colour{0x8FE3FF, 0.24}, 22);
    Path arrows;
    for (int count = launched ? 0 : 2; (count + 1.3) * spacing < length(top - foot); ++count) {
        const Point at = foot + along * ((count + 0.3) * spacing);
        arrows.append(polygon({at - aside, at + along * 8, at + aside, at + aside - along * 5, at + along * 3,
                               at - aside - along * 5}));
    }
    drawing.outline(arrows, Colour{0x8FE3FF}, sky_edge, 0.9);
    drawing.add(planet({0x3CC48C}), {top, 1.7});
    if (!launched) {
        drawing.add(rocket(along, false), {foot + along * 4, 0.92});
    }
    return styled(drawing, style);
}

} // namespace pegs::snakes::art
