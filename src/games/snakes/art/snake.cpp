#include "games/snakes/art/snake.hpp"

#include <array>

namespace pegs::snakes::art {
namespace {

/// The pale part of a pattern, and the dark accents on it.
struct Markings {
    Path pattern;
    Path accents;
};

/// Each of these adds one repeat of a pattern. `side` changes sign from one repeat to the next.
using Motif = void (*)(Markings& markings, const Body& body, double along, double side);

void chevron_motif(Markings& markings, const Body& body, double along, double /*side*/) {
    const double point = body.girth(along) * 0.6;
    markings.pattern.append(
        polygon({body.at(along, -1), body.at(along + point, 0), body.at(along, 1), body.at(along + 4.5, 1),
                 body.at(along + 4.5 + point, 0), body.at(along + 4.5, -1)}));
}

void dot_motif(Markings& markings, const Body& body, double along, double side) {
    markings.pattern.append(circle(body.at(along, 0.42 * side), body.girth(along) * 0.26));
}

void spot_motif(Markings& markings, const Body& body, double along, double side) {
    markings.pattern.append(circle(body.at(along, 0.28 * side), body.girth(along) * 0.47));
}

void band_motif(Markings& markings, const Body& body, double along, double /*side*/) {
    markings.pattern.append(body.patch(along, along + 7));
}

void diamond_motif(Markings& markings, const Body& body, double along, double /*side*/) {
    const auto diamond = [&](double size) {
        const double reach = (4 + 0.4 * body.girth(along)) * size;
        return polygon({body.at(along - reach, 0), body.at(along, 0.76 * size), body.at(along + reach, 0),
                        body.at(along, -0.76 * size)});
    };
    markings.pattern.append(diamond(1));
    markings.accents.append(diamond(0.38));
}

void zigzag_motif(Markings& markings, const Body& body, double along, double side) {
    markings.pattern.append(
        polygon({body.at(along - 4, 0.5 * side - 0.26), body.at(along + 4, -0.5 * side - 0.26),
                 body.at(along + 4, -0.5 * side + 0.26), body.at(along - 4, 0.5 * side + 0.26)}));
}

void stripe_motif(Markings& markings, const Body& body, double along, double /*side*/) {
    markings.pattern.append(body.patch(along - 4, along + 4, -0.52, -0.2));
    markings.pattern.append(body.patch(along - 4, along + 4, 0.2, 0.52));
}

void ring_motif(Markings& markings, const Body& body, double along, double /*side*/) {
    markings.pattern.append(body.patch(along, along + 10));
    markings.accents.append(body.patch(along + 3.4, along + 6.6));
}

/// The colours and the pattern of one skin.
struct Livery {
    Colour body;
    Colour pattern;
    Motif motif;
    double repeat;

    Colour edge() const { return darker(body, 0.55); }
};

constexpr std::array<Livery, snake_skin_count> liveries{{
    {{0xF08A3C}, {0xFFE9C2}, chevron_motif, 13},
    {{0xE9799F}, {0xFFF0F0}, dot_motif, 8.5},
    {{0x8563BE}, {0xE9D9FF}, spot_motif, 14},
    {{0xF3C63C}, {0x8A5420}, band_motif, 17},
    {{0x48A058}, {0xF4EB9A}, diamond_motif, 19},
    {{0x3F8FD2}, {0xDDF1FF}, zigzag_motif, 8},
    {{0x25A6A0}, {0xD6F7E4}, stripe_motif, 8},
    {{0xD9503F}, {0xFFF1D4}, ring_motif, 24},
}};

Markings snake_markings(const Body& body, const Livery& livery) {
    constexpr double plain_neck = 18;
    constexpr double plain_tip = 11;
    Markings markings;
    for (int i = 0; plain_neck + i * livery.repeat < body.length() - plain_tip; ++i) {
        livery.motif(markings, body, plain_neck + i * livery.repeat, i % 2 == 0 ? -1 : 1);
    }
    return markings;
}

void add_snake_body(Drawing& drawing, const Body& body, const Livery& livery) {
    drawing.fill(body.silhouette(snake_rim), livery.edge());
    drawing.fill(body.silhouette(0), livery.body);

    const Markings markings = snake_markings(body, livery);
    drawing.fill(markings.pattern, livery.pattern);
    if (!markings.accents.segments().empty()) {
        drawing.fill(markings.accents, darker(livery.body, 0.33));
    }

    const double lit = body.lit_side();
    drawing.fill(body.patch(0, body.length(), -lit, -0.55 * lit), livery.edge().faded(0.13));
    drawing.fill(body.patch(0, body.length(), -lit, -0.78 * lit), livery.edge().faded(0.13));
    drawing.fill(body.patch(0, body.length(), 0.3 * lit, 0.66 * lit), white.faded(0.2));
}

/// An egg round the origin that looks to the right.
Path snake_skull() {
    Path skull;
    skull.move_to({-17, 3})
        .curve_to({-19, -9}, {-10, -16}, {1, -14.5})
        .curve_to({9, -13.5}, {12, -9.5}, {18, -8})
        .curve_to({26, -5.5}, {26, 6}, {18, 10.5})
        .curve_to({11, 14.5}, {-2, 15.5}, {-9, 13})
        .curve_to({-13.5, 11.5}, {-16, 8}, {-17, 3})
        .close();
    return skull;
}

Path snake_tongue() {
    Path tongue;
    tongue.move_to({21, 5.5}).bend_to({26, 7}, {28, 9.5}).line_to({32, 10});
    tongue.append(line({28, 9.5}, {28.6, 13.6}));
    return tongue;
}

void add_snake_features(Drawing& face, Colour edge, Stir::Face mood) {
    Path smile;
    smile.move_to({-4, 3.4}).curve_to({2, 9.4}, {14, 8.6}, {22.8, 3.6});
    smile.move_to({-5.4, 4.8}).bend_to({-5, 2.6}, {-2.8, 2});
    face.stroke(smile, edge, 1.5);
    if (mood == Stir::Face::notices) {
        face.outline(Path()
                         .move_to({-4, 3.4})
                         .bend_to({10, 4}, {23.5, 1})
                         .curve_to({26, 22}, {0, 24}, {-4, 3.4})
                         .close(),
                     Colour{0x7A1622}, edge, 1.8);
        face.fill(ellipse({11, 13.5}, 6.5, 3), Colour{0xFF8C86});
    }
    face.fill(circle({19.4, -2.8}, 1).append(circle({15.6, -2}, 1)), edge);
    add_snake_eye(face, {8, -11.5}, 5.4, edge, mood);
    add_snake_eye(face, {-1.5, -9.8}, 6.4, edge, mood);
}

Drawing snake_face(const Livery& livery, Stir::Face mood) {
    Path chin;
    chin.move_to({-6, 5})
        .curve_to({2, 10}, {14, 8.5}, {22.8, 3.6})
        .curve_to({20, 12}, {4, 16}, {-6, 13.8})
        .curve_to({-9, 11}, {-9, 7}, {-6, 5})
        .close();

    Drawing face({-20, -20, 54, 36});
    if (mood == Stir::Face::calm) {
        face.stroke(snake_tongue(), Colour{0xC92F45}, 1.9);
    }
    face.fill(snake_skull(), livery.body);
    face.fill(chin, lighter(livery.body, 0.66));
    face.fill(ellipse({-9, -5}, 4.5, 3), white.faded(0.2));
    face.fill(circle({-8, 3.5}, mood == Stir::Face::gulps ? 6.5 : 3.6), Colour{0xFF8C86, 0.75});
    add_snake_features(face, livery.edge(), mood);
    return face;
}

Transform head_pose(const Curve& spine) {
    const SnakeHead head = snake_head(spine.start(), spine.heading(0));
    return {.translate = head.centre, .scale = 0.92, .degrees = -6, .flip = head.facing < 0};
}

Drawing snake_outline(const Curve& spine, const Livery& livery) {
    const Body body(spine, 0);
    const Markings markings = snake_markings(body, livery);
    Drawing face({-20, -20, 54, 36});
    face.stroke(snake_tongue(), black, 1.6);
    face.fill(snake_skull(), white);
    add_snake_features(face, black, Stir::Face::calm);

    Drawing drawing(body.silhouette(snake_rim).append(circle(spine.start(), head_reach)).bounds());
    drawing.stroke(snake_skull().transformed(head_pose(spine)), black, 2 * snake_rim);
    add_blank(drawing, body.silhouette(0), snake_rim);
    add_blank(drawing, markings.pattern, 0.7);
    drawing.add(face, head_pose(spine));
    return drawing;
}

} // namespace

Colour skin_colour(SnakeSkin skin) {
    return liveries.at(static_cast<std::size_t>(skin)).body;
}

void add_snake_eye(Drawing& face, Point centre, double radius, Colour edge, Stir::Face mood) {
    radius *= mood == Stir::Face::notices ? 1.3 : 1;
    face.fill(circle(centre, radius + 0.7), edge);
    face.fill(circle(centre, radius - 0.7), white);
    const Colour pupil = mix(edge, black, 0.7);
    if (mood == Stir::Face::gulps) {
        face.stroke(Path()
                        .move_to(centre + Point{-3.4, 1.5})
                        .bend_to(centre + Point{0, -4}, centre + Point{3.4, 1.5}),
                    pupil, 1.8);
        return;
    }
    face.fill(circle(centre + Point{1.3, 0.6}, radius * (mood == Stir::Face::notices ? 0.36 : 0.54)), pupil);
    face.fill(circle(centre + Point{0.2, -0.8}, radius * 0.19), white);
}

Drawing bulge(SnakeSkin skin) {
    const Colour colour = skin_colour(skin);
    Drawing drawing({-23, -23, 46, 46});
    drawing.outline(circle({}, 21), radial(evenly({lighter(colour, 0.7), lighter(colour, 0.35), colour})),
                    darker(colour, 0.55), snake_rim);
    return drawing;
}

Drawing snake(const Curve& spine, SnakeSkin skin, Style style, Stir stir) {
    const Livery& livery = liveries.at(static_cast<std::size_t>(skin));
    if (style == Style::outline) {
        return snake_outline(spine, livery);
    }
    const Body body(spine, stir.wriggle);
    const Transform pose = head_pose(spine);
    const Path skull = snake_skull().transformed(pose);

    Drawing drawing(body.silhouette(7).append(circle(spine.start(), head_reach)).bounds());
    for (const double blur : {2.6, 0.8}) {
        const Transform cast{.translate = {2, 3.5}};
        constexpr Colour shadow{0x2A1605, 0.09};
        drawing.fill(body.silhouette(blur).transformed(cast), shadow);
        drawing.fill(snake_skull().transformed({.scale = 1 + blur / 18}).transformed(pose).transformed(cast),
                     shadow);
    }
    // The head's rim goes under the body, so that no line cuts across the neck.
    drawing.stroke(skull, livery.edge(), 2 * snake_rim);
    add_snake_body(drawing, body, livery);
    drawing.add(snake_face(livery, stir.face), pose);
    return drawing;
}

} // namespace pegs::snakes::art
