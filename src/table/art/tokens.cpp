#include "table/art/art.hpp"

#include <array>

namespace pegs::draw {
namespace {

constexpr Colour face_ink{0x24140B};
constexpr Colour face_cream{0xFFF8E9};
constexpr double token_edge = 1.4;
constexpr double token_rim = 5;

/// The Okabe-Ito colours, which stay apart under every common colour blindness.
constexpr std::array<Colour, token_count> token_colours{
    {{0xD55E00}, {0x0072B2}, {0xCC79A7}, {0x009E73}, {0xE69F00}, {0x56B4E9}, {0xF0E442}, {0x333333}}};

/// The outline that tells a character from the others without colour, and where its face goes.
struct TokenHead {
    Path outline;
    Point face{0, -31};
    double face_scale = 1;
};

TokenHead head_of_shape(int token) {
    switch (token) {
    case 0:
        return {Path()
                    .move_to({0, -14})
                    .curve_to({-7, -18}, {-16, -25}, {-16, -35})
                    .curve_to({-16, -46}, {-4, -49}, {0, -41})
                    .curve_to({4, -49}, {16, -46}, {16, -35})
                    .curve_to({16, -25}, {7, -18}, {0, -14})
                    .close()};
    case 1:
        return {star({0, -30}, 19.5, 0.54), {0, -30}, 0.8};
    case 2:
        return {circle({0, -31}, 14.5)};
    case 3:
        return {rounded_box({-13.8, -44.5, 27.6, 27}, 2.6)};
    case 4:
        return {rounded_polygon({{0, -50}, {19, -16.5}, {-19, -16.5}}, 4), {0, -26.5}, 0.84};
    case 5:
        return {Path()
                    .move_to({1, -48})
                    .curve_to({-11, -47}, {-17, -39}, {-16, -30})
                    .curve_to({-15, -20}, {-7, -14}, {2, -15})
                    .curve_to({11, -16}, {17, -24}, {17, -34})
                    .curve_to({7, -27}, {-5, -38}, {1, -48})
                    .close(),
                {-2.5, -26.5},
                0.84};
    case 6:
        return {blossom({0, -31}, 16.5), {0, -31}, 0.86};
    default:
        return {rounded_polygon({{0, -49}, {17, -31}, {0, -13}, {-17, -31}}, 2.5), {0, -31}, 0.86};
    }
}

/// Each level has a head of its own, with its aerials and ears.
TokenHead robot_head(Brain brain) {
    Path parts;
    if (brain == Brain::easy) {
        parts.append(rounded_box({-1, -47, 2, 7}, 0)).append(circle({0, -47}, 2.8));
        return {parts.append(ellipse({0, -30}, 15.5, 12.5)), {0, -30}, 0.84};
    }
    if (brain == Brain::clever) {
        parts.append(polygon({{2, -51}, {1, -46.5}, {5, -47}, {-1, -39}, {-0.5, -44}, {-4.5, -43.5}}));
        parts.append(rounded_box({-17.5, -34.5, 35, 9}, 2));
        return {parts.append(rounded_box({-14, -41.5, 28, 23.5}, 4)), {0, -30}, 0.84};
    }
    parts.append(star({-11, -45}, 5)).append(star({11, -45}, 5));
    return {parts.append(
                rounded_polygon({{-11, -42}, {11, -42}, {18, -30}, {11, -18}, {-11, -18}, {-18, -30}}, 3)),
            {0, -30},
            0.84};
}

void add_eye(Drawing& face, Point at, Mood mood, Colour pen) {
    if (mood == Mood::blinking || mood == Mood::pleased) {
        const double arch = mood == Mood::pleased ? -5 : 2.5;
        face.stroke(Path().move_to(at + Point{-3, 1}).bend_to(at + Point{0, 1 + arch}, at + Point{3, 1}), pen,
                    1.8);
        return;
    }
    face.outline(ellipse(at, 3.9, 4.4), white, face_ink, 0.7);
    if (mood == Mood::dizzy) {
        const auto coil = [at](int step) { return at + polar(0.2 * step, 45.0 * step); };
        face.stroke(polyline(tabulated(17, coil)), face_ink, 0.9);
    } else {
        face.fill(circle(at + Point{0.3, 0.5}, 2.3), face_ink);
        face.fill(circle(at + Point{-0.5, -0.4}, 0.8), white);
    }
}

/// Round the origin. `pen` must show on the skin.
Drawing token_face(Mood mood, Colour pen) {
    Drawing face({-11, -8, 22, 18});
    add_eye(face, {-4.9, -2.2}, mood, pen);
    add_eye(face, {4.9, -2.2}, mood, pen);
    if (mood == Mood::dizzy) {
        face.stroke(Path().move_to({-4, 6}).curve_to({-1, 1.5}, {1, 10}, {4, 5.4}), pen, 1.4);
    } else if (mood == Mood::pleased || mood == Mood::waving) {
        face.outline(Path().move_to({-4.6, 3.4}).curve_to({-4, 11}, {4, 11}, {4.6, 3.4}).close(),
                     Colour{0x7A1622}, pen, 1);
        face.fill(ellipse({0, 7.2}, 2.3, 1.3), Colour{0xFF8C86});
    } else {
        face.fill(Path()
                      .move_to({-4.4, 3.8})
                      .curve_to({-2.5, 9}, {2.5, 9}, {4.4, 3.8})
                      .bend_to({0, 6.6}, {-4.4, 3.8})
                      .close(),
                  pen);
    }
    return face;
}

Path token_limbs(Mood mood) {
    Path limbs = ellipse({-5.6, -0.2}, 5.2, 3).append(ellipse({5.6, -0.2}, 5.2, 3));
    for (const int side : {-1, 1}) {
        const bool raised = mood == Mood::pleased || (mood == Mood::waving && side > 0);
        limbs.append(rounded_box({-2.3, raised ? -15.0 : -11, 4.6, raised ? 16.0 : 12}, 2.3)
                         .transformed({{side * 6.0, raised ? -11.0 : -14}, 1, side * (raised ? 62.0 : 132)}));
    }
    return limbs;
}

Drawing character(int token, bool rim, Brain brain, Mood mood) {
    const bool robot = brain != Brain::human;
    const Colour colour = token_colour(token);
    const Colour edge = darker(colour, 0.6);
    const TokenHead head = robot ? robot_head(brain) : head_of_shape(token);
    const Path body = rounded_box({-9, -20, 18, 19.5}, robot ? 3.5 : 8);
    const Path limbs = token_limbs(mood);

    Drawing drawing({-24, -54, 48, 60});
    if (rim) {
        drawing.stroke(Path(body).append(limbs).append(head.outline), white, token_rim);
    }
    // The body is darker, so that the head's shape stands out.
    drawing.outline(limbs, robot ? Colour{0xC5CFDA} : darker(colour, 0.2), edge, token_edge);
    drawing.outline(
        body,
        linear(evenly({darker(colour, 0.05), darker(colour, 0.2), darker(colour, 0.45)}), {0, 0}, {1, 0}),
        edge, token_edge);
    // The edge goes under the fill, so that no line shows where the parts of a head overlap.
    drawing.stroke(head.outline, edge, 1.7 * token_edge);
    drawing.fill(head.outline,
                 radial(evenly({lighter(colour, 0.35), colour, darker(colour, 0.15)}), {0.35, 0.28}, 0.8));
    if (robot) {
        drawing.fill(head_of_shape(token).outline.transformed({{0, 2}, 0.36}), face_cream);
        drawing.outline(rounded_box(Rect::around(head.face + Point{0, 0.6}, 21.5, 17.5), 6), Colour{0xE4F8FF},
                        edge, 0.9);
    }
    const bool dark_skin = !robot && token == token_count - 1;
    drawing.add(token_face(mood, dark_skin ? face_cream : face_ink), {head.face, head.face_scale});
    for (const Point at : {Point{-16, -46}, Point{15, -48}, Point{19, -37}}) {
        if (mood == Mood::dizzy) {
            drawing.outline(star(at, 4.2), Colour{0xFFD84A}, face_ink, 0.7);
        }
    }
    return drawing;
}

} // namespace

Drawing token(int token, bool rim, Brain brain, Pose pose) {
    Drawing drawing(pose.lean == 0 ? Rect{-25, -54, 50, 63} : Rect{-32, -57, 64, 66});
    drawing.add(soft_shadow(19, 6), {{2, 2}});
    drawing.add(character(token, rim, brain, pose.mood), {.degrees = 1.0 * pose.lean});
    return drawing;
}

Colour token_colour(int token) {
    return token_colours.at(to_size(token));
}

} // namespace pegs::draw
