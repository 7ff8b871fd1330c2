#include "games/snakes/art/signposts.hpp"

#include <algorithm>
#include <string>

namespace pegs::snakes::art {
namespace {

constexpr Colour sign_up{0x1D5F58};
constexpr Colour sign_down{0xA23620};

bool lies_over(const Curve& curve, Point point) {
    constexpr double probe_spacing = 6;
    constexpr double half_width = 17;
    for (int probe = 0; probe * probe_spacing < curve.length(); ++probe) {
        if (length(curve.at(probe * probe_spacing) - point) < half_width) {
            return true;
        }
    }
    return false;
}

void add_signpost(Drawing& drawing, const BoardLayout& layout, Jump jump) {
    constexpr double margin = 1.5;
    // In ems.
    constexpr double digit_width = 0.64;
    constexpr double arrow_room = 0.95;
    constexpr double arrow_reach = 0.27;
    constexpr double baseline = 0.37;

    const double size = layout.number_size() * 0.82;
    const std::string number = std::to_string(jump.to);
    const Rect square = layout.square(jump.from).inset(margin);
    const double width = size * (arrow_room + digit_width * static_cast<double>(number.size())) + 2 * margin;
    const double height = size + 2 * margin;
    const Rect sign{square.x + square.w - width, square.y + square.h - height, width, height};
    drawing.outline(rounded_box(sign, height / 3), jump.is_ladder() ? sign_up : sign_down, white, 1);

    const Point arrow{sign.x + size * arrow_room / 2 + margin / 2, sign.centre().y};
    const double reach = size * arrow_reach;
    const double tip = jump.is_ladder() ? -reach : reach;
    drawing.fill(polygon({arrow + Point{-reach, -tip}, arrow + Point{reach, -tip}, arrow + Point{0, tip}}),
                 white);
    drawing.label({number,
                   {sign.x + size * arrow_room, arrow.y + size * baseline},
                   {Typeface::body_bold, size},
                   white});
}

} // namespace

bool needs_signpost(const BoardPlan& plan, const JumpRoute& route) {
    const BoardLayout& layout = plan.layout();
    const bool level = layout.square(route.jump.from).y == layout.square(route.jump.to).y;
    if (route.miniature || (level && route.jump.is_ladder())) {
        return true;
    }
    return std::ranges::any_of(plan.routes(), [&](const JumpRoute& other) {
        const bool stays_below = other.jump.is_ladder() && !route.jump.is_ladder();
        return other.jump.from != route.jump.from && !other.miniature && !stays_below &&
               (lies_over(other.curve, route.curve.start()) || lies_over(other.curve, route.curve.end()));
    });
}

Drawing signposts_drawing(const BoardPlan& plan) {
    Drawing drawing(plan.layout().bounds());
    for (const JumpRoute& route : plan.routes()) {
        if (needs_signpost(plan, route)) {
            add_signpost(drawing, plan.layout(), route.jump);
        }
    }
    return drawing;
}

} // namespace pegs::snakes::art
