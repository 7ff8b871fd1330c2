#include "games/snakes/art/board_drawing.hpp"

#include "games/snakes/art/snake.hpp"
#include "table/art/art.hpp"

#include <algorithm>
#include <numbers>

namespace pegs::snakes::art {
namespace {

constexpr double rail_offset = 11;
constexpr double rail_overhang = 7;
constexpr double rung_spacing = 21;
constexpr double first_rung = 4;

constexpr Colour ladder_edge{0x6E4019};
constexpr Colour rung_wood{0xE2AE68};
constexpr Colour ladder_shadow{0x3A2008, 0.16};

/// Names a curve by a few places along it.
std::string curve_key(const Curve& curve) {
    constexpr int pieces = 6;
    std::string key;
    for (int piece = 0; piece <= pieces; ++piece) {
        const Point at = curve.at(curve.length() * piece / pieces) * 100;
        key += ' ' + std::to_string(std::lround(at.x)) + ',' + std::to_string(std::lround(at.y));
    }
    return key;
}

/// What grows out of a vine's two stems.
Drawing foliage(Point foot, Point top) {
    constexpr double spacing = 24;
    const Point along = unit_step(top - foot);
    const double heading = std::atan2(along.x, -along.y) * 180 / std::numbers::pi;
    Drawing drawing(line(foot, top).bounds().inset(-30));
    for (int count = 0; count * spacing < length(top - foot); ++count) {
        const double side = count % 2 == 0 ? 1 : -1;
        const Point stalk = foot + along * (count * spacing) + quarter_turn(along) * (rail_offset * side);
        drawing.add(leaf(), {stalk, 0.72, heading + 48 * side});
    }
    return drawing;
}

/// Longest first, so that no short ladder is lost under the others.
void add_ladders(std::vector<Layer>& layers, const BoardPlan& plan, const Set& set, Style style,
                 int left_out) {
    std::vector<const JumpRoute*> routes;
    for (const JumpRoute& route : plan.routes()) {
        if (route.jump.is_ladder() && !route.miniature) {
            routes.push_back(&route);
        }
    }
    std::ranges::stable_sort(routes, std::greater(),
                             [](const JumpRoute* route) { return route->curve.length(); });
    for (const JumpRoute* route : routes) {
        layers.push_back({"ladder" + curve_key(route->curve), [=, &set] {
                              return climb(set, route->curve.start(), route->curve.end(), style,
                                           route->jump.from == left_out);
                          }});
    }
}

/// Highest first: bodies hang down from their heads, so this leaves the faces on top.
void add_snakes(std::vector<Layer>& layers, const BoardPlan& plan, const Set& set, Style style,
                int left_out) {
    for (auto route = plan.routes().rbegin(); route != plan.routes().rend(); ++route) {
        if (const std::optional<SnakeSkin> skin = route->skin; skin && route->jump.from != left_out) {
            layers.push_back({"snake " + std::to_string(static_cast<int>(*skin)) + curve_key(route->curve),
                              [spine = &route->curve, worn = *skin, &set, style] {
                                  return slide(set, *spine, worn, style);
                              }});
        }
    }
}

/// Each lies between its square's number and its signpost.
Drawing miniatures_drawing(const BoardPlan& plan, const Set& set, Style style) {
    Drawing drawing(plan.layout().bounds());
    const Drawing small_ladder = climb(set, {-38, 9}, {38, -9}, style);
    const Curve small_spine({{-22, 0}, {-4, 9}, {16, -6}, {36, 7}, {54, -6}});
    for (const JumpRoute& route : plan.routes()) {
        if (route.miniature) {
            const Transform place{.translate = plan.layout().square(route.jump.from).centre() + Point{0, 2},
                                  .scale = 0.52};
            const auto skin = static_cast<SnakeSkin>(route.jump.from % snake_skin_count);
            drawing.add(route.jump.is_ladder() ? small_ladder : slide(set, small_spine, skin, style), place);
        }
    }
    return drawing;
}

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

    const double size = std::min(layout.number_size(), 23.0) * 0.82;
    const std::string number = std::to_string(jump.to);
    const Rect square = layout.square(jump.from).inset(margin);
    const double width = size * (arrow_room + digit_width * static_cast<double>(number.size())) + 2 * margin;
    const double height = size + 2 * margin;
    const Rect sign{square.right() - width, square.bottom() - height, width, height};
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

/// Whether the picture alone leaves a doubt where a jump leads: it is in miniature, one of its ends lies
/// under another jump, or it is a ladder within a row, whose foot looks like its top.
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

} // namespace

Drawing climb(const Set& set, Point foot, Point top, Style style, bool launched) {
    if (set.climb == Climb::rocket) {
        return flight_path(foot, top, style, launched);
    }
    const bool vine = set.climb == Climb::vine;
    const double span = length(top - foot);
    const Point along = unit_step(top - foot);
    const Point aside = quarter_turn(along) * rail_offset;
    Path rails;
    Path rungs;
    Path nails;
    for (const Point side : {aside, aside * -1}) {
        rails.move_to(foot + side - along * rail_overhang).line_to(top + side + along * rail_overhang);
    }
    const int gaps = std::max(2, static_cast<int>(std::lround((span - 2 * first_rung) / rung_spacing)));
    for (int rung = 0; rung <= gaps; ++rung) {
        const Point middle = foot + along * (first_rung + (span - 2 * first_rung) * rung / gaps);
        rungs.move_to(middle - aside).line_to(middle + aside);
        nails.append(circle(middle - aside, 1)).append(circle(middle + aside, 1));
    }
    constexpr double rim_and_shadow = 9;
    Drawing drawing(rails.bounds().inset(vine ? -20 : -rim_and_shadow));
    if (vine) {
        drawing.add(styled(foliage(foot, top), style));
    }
    if (style == Style::outline) {
        drawing.stroke(rungs, black, 6.4);
        drawing.stroke(rungs, white, 4);
        drawing.stroke(rails, black, 8);
        drawing.stroke(rails, white, 5.4);
        return drawing;
    }
    const Path shadow = Path(rails).append(rungs).transformed({.translate = {2, 3.5}});
    drawing.stroke(shadow, ladder_shadow, 7.5);
    drawing.stroke(rungs, ladder_edge, 6);
    drawing.stroke(rungs, rung_wood, 3.8);
    const Colour rail = vine ? Colour{0x3E9636} : Colour{0xC4843F};
    drawing.stroke(rails, vine ? darker(rail, 0.55) : ladder_edge, 7.6);
    drawing.stroke(rails, rail, 5.4);
    drawing.stroke(rails.transformed({.translate = {-0.6, -0.8}}), mix(rail, set.material.light, 0.8), 1.6);
    drawing.fill(nails, ladder_edge);
    return drawing;
}

std::vector<Layer> jump_layers(const BoardPlan& plan, const Set& set, Style style, int left_out) {
    std::vector<Layer> layers;
    layers.reserve(plan.routes().size() + 1);
    add_ladders(layers, plan, set, style, left_out);
    add_snakes(layers, plan, set, style, left_out);
    if (std::ranges::any_of(plan.routes(), &JumpRoute::miniature)) {
        layers.push_back({"", [&plan, &set, style] { return miniatures_drawing(plan, set, style); }});
    }
    return layers;
}

Drawing jumps_drawing(const BoardPlan& plan, const Set& set, Style style, int left_out) {
    Drawing drawing(plan.layout().bounds());
    for (const Layer& layer : jump_layers(plan, set, style, left_out)) {
        drawing.add(layer.draw());
    }
    return drawing;
}

Drawing jump_preview(const BoardLayout& layout, const Set& set, Jump jump) {
    const Point from = layout.square(jump.from).centre();
    const Point to = layout.square(jump.to).centre();
    if (jump.is_ladder()) {
        return climb(set, from, to);
    }
    const Point sway = quarter_turn(unit_step(to - from)) * 11;
    const int bends = std::max(2, static_cast<int>(length(to - from) / BoardLayout::square_size));
    std::vector<Point> spine(to_size(bends + 2), from);
    for (int bend = 1; bend <= bends; ++bend) {
        nth(spine, bend) = lerp(from, to, (bend - 0.5) / bends) + sway * (bend % 2 == 0 ? 1 : -1);
    }
    spine.back() = to;
    return slide(set, Curve(spine), SnakeSkin::orange_chevrons);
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
