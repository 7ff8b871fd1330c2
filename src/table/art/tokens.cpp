#include "table/art/art.hpp"

#include <array>

namespace pegs::draw {
namespace {

constexpr Colour token_inlay{0xFFF8E9};
constexpr double token_edge = 1.4;
constexpr double token_rim = 5.5;

/// The part of a token that tells it from the others without colour: its outline, and the inlay in it.
struct TokenHead {
    Path outline;
    Path inlay;
    Colour inlay_colour = token_inlay;
};

/// A head whose inlay is itself at half the size.
TokenHead echoed_head(const Path& outline, Point middle) {
    return {outline, outline.transformed({middle * 0.5, 0.5})};
}

TokenHead heart_head() {
    return echoed_head(Path()
                           .move_to({0, -17})
                           .curve_to({-5, -21}, {-14.5, -26}, {-14.5, -34.5})
                           .curve_to({-14.5, -43.5}, {-3.5, -45.5}, {0, -37.5})
                           .curve_to({3.5, -45.5}, {14.5, -43.5}, {14.5, -34.5})
                           .curve_to({14.5, -26}, {5, -21}, {0, -17})
                           .close(),
                       {0, -30.6});
}

TokenHead moon_head() {
    return {Path()
                .move_to({2, -44.5})
                .curve_to({-7, -45}, {-13.5, -38.5}, {-13.5, -31})
                .curve_to({-13.5, -23.5}, {-7.5, -17.5}, {0, -17.5})
                .curve_to({6.5, -17.5}, {12.5, -22}, {14, -29.5})
                .curve_to({4, -23}, {-7, -34.5}, {2, -44.5})
                .close(),
            Path()
                .move_to({-6.5, -38.5})
                .curve_to({-14.5, -29}, {-5, -17}, {5.5, -23})
                .curve_to({-3, -23}, {-8, -30}, {-6.5, -38.5})
                .close()};
}

TokenHead flower_head() {
    const Point middle{0, -31};
    constexpr double notch = 7.6;
    constexpr double reach = 20;
    Path petals;
    petals.move_to(middle + polar(notch, -30));
    for (int degrees = 0; degrees < 360; degrees += 60) {
        petals.curve_to(middle + polar(reach, degrees - 30), middle + polar(reach, degrees + 30),
                        middle + polar(notch, degrees + 30));
    }
    return {petals.close(), circle(middle, 4.4), {0x8A4A12}};
}

std::array<TokenHead, token_count> token_heads() {
    return {heart_head(),
            echoed_head(star({0, -29.5}, 16, 0.52), {0, -29.5}),
            echoed_head(circle({0, -30.5}, 12.5), {0, -30.5}),
            echoed_head(rounded_box({-11.8, -42, 23.6, 23}, 2.4), {0, -30.5}),
            echoed_head(rounded_polygon({{0, -47}, {16.5, -19.5}, {-16.5, -19.5}}, 3), {0, -28.7}),
            moon_head(),
            flower_head(),
            echoed_head(rounded_polygon({{0, -47}, {12.5, -31}, {0, -15}, {-12.5, -31}}, 2), {0, -31})};
}

/// The Okabe-Ito colours, which stay apart under every common colour blindness.
constexpr std::array<Colour, token_count> token_colours{
    {{0xD55E00}, {0x0072B2}, {0xCC79A7}, {0x009E73}, {0xE69F00}, {0x56B4E9}, {0xF0E442}, {0x333333}}};

Path token_stem() {
    return Path()
        .move_to({-3.6, -23})
        .curve_to({-3.6, -13}, {-7, -10}, {-11.5, -7})
        .bend_to({-13.5, -5.5}, {-13.5, -2.5})
        .curve_to({-13.5, 4.5}, {13.5, 4.5}, {13.5, -2.5})
        .bend_to({13.5, -5.5}, {11.5, -7})
        .curve_to({7, -10}, {3.6, -13}, {3.6, -23})
        .close();
}

} // namespace

Drawing token(int token, bool rim) {
    const Colour colour = token_colour(token);
    const Colour edge = darker(colour, 0.55);
    const TokenHead head = token_heads().at(to_size(token));
    const Path stem = token_stem();

    Drawing drawing({-20, -50, 44, 59});
    drawing.add(soft_shadow(21, 7), {{2, 1.5}});
    if (rim) {
        drawing.stroke(Path(stem).append(head.outline), white, token_rim);
    }
    const auto turned =
        evenly({darker(colour, 0.08), lighter(colour, 0.2), darker(colour, 0.08), darker(colour, 0.35)});
    drawing.outline(stem, linear(turned, {0, 0}, {1, 0}), edge, token_edge);
    drawing.stroke(Path().move_to({-12, -6}).curve_to({-8, -1.4}, {8, -1.4}, {12, -6}), edge.faded(0.5), 1);
    drawing.stroke(Path().move_to({-3, -13}).bend_to({-4, -9.5}, {-7, -7.5}), white.faded(0.5), 1.5);
    drawing.outline(head.outline,
                    radial(evenly({lighter(colour, 0.3), colour, darker(colour, 0.2)}), {0.35, 0.28}, 0.8),
                    edge, token_edge);
    drawing.fill(head.inlay, head.inlay_colour);
    return drawing;
}

Colour token_colour(int token) {
    return token_colours.at(to_size(token));
}

} // namespace pegs::draw
