#include "games/snakes/art/ladder.hpp"

#include "draw/drawing.hpp"
#include "games/snakes/art/curve.hpp"

#include <algorithm>

namespace pegs::snakes::art {
namespace {

constexpr double rail_offset = 11;
constexpr double rail_overhang = 7;
constexpr double rung_spacing = 21;
constexpr double first_rung = 4;

constexpr Colour ladder_edge{0x6E4019};
constexpr Colour rail_wood{0xC4843F};
constexpr Colour rail_shine{0xEDC183, 0.85};
constexpr Colour rung_wood{0xE2AE68};
constexpr Colour ladder_shadow{0x3A2008, 0.16};

/// A ladder's members as lines, before they are given a thickness.
struct LadderFrame {
    Path rails;
    Path rungs;
    Path nails;
};

LadderFrame ladder_frame(Point foot, Point top) {
    const double span = length(top - foot);
    const Point along = unit_step(top - foot);
    const Point aside = quarter_turn(along) * rail_offset;
    LadderFrame frame;
    for (const Point side : {aside, aside * -1}) {
        frame.rails.move_to(foot + side - along * rail_overhang).line_to(top + side + along * rail_overhang);
    }
    const int gaps = std::max(2, static_cast<int>(std::lround((span - 2 * first_rung) / rung_spacing)));
    for (int rung = 0; rung <= gaps; ++rung) {
        const Point middle = foot + along * (first_rung + (span - 2 * first_rung) * rung / gaps);
        frame.rungs.move_to(middle - aside).line_to(middle + aside);
        frame.nails.append(circle(middle - aside, 1)).append(circle(middle + aside, 1));
    }
    return frame;
}

} // namespace

Drawing ladder(Point foot, Point top) {
    constexpr double rim_and_shadow = 9;
    const LadderFrame frame = ladder_frame(foot, top);
    Drawing drawing(frame.rails.bounds().inset(-rim_and_shadow));
    const Path shadow = Path(frame.rails).append(frame.rungs).transformed({.translate = {2, 3.5}});
    drawing.stroke(shadow, ladder_shadow, 7.5);
    drawing.stroke(frame.rungs, ladder_edge, 6);
    drawing.stroke(frame.rungs, rung_wood, 3.8);
    drawing.stroke(frame.rails, ladder_edge, 7.6);
    drawing.stroke(frame.rails, rail_wood, 5.4);
    drawing.stroke(frame.rails.transformed({.translate = {-0.6, -0.8}}), rail_shine, 1.6);
    drawing.fill(frame.nails, ladder_edge);
    return drawing;
}

Drawing ladder_outline(Point foot, Point top) {
    const LadderFrame frame = ladder_frame(foot, top);
    Drawing drawing(frame.rails.bounds().inset(-4));
    drawing.stroke(frame.rungs, black, 6.4);
    drawing.stroke(frame.rungs, white, 4);
    drawing.stroke(frame.rails, black, 8);
    drawing.stroke(frame.rails, white, 5.4);
    return drawing;
}

} // namespace pegs::snakes::art
