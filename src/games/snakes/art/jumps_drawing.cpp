#include "games/snakes/art/jumps_drawing.hpp"

#include "games/snakes/art/ladder.hpp"
#include "games/snakes/art/snake.hpp"

#include <algorithm>

namespace pegs::snakes::art {
namespace {

Drawing styled_ladder(Point foot, Point top, Style style) {
    return style == Style::outline ? ladder_outline(foot, top) : ladder(foot, top);
}

Drawing styled_snake(const Curve& spine, SnakeSkin skin, Style style) {
    return style == Style::outline ? snake_outline(spine, skin) : snake(spine, skin);
}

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

/// Longest first, so that no short ladder is lost under the others.
void add_ladders(std::vector<Layer>& layers, const BoardPlan& plan, Style style) {
    std::vector<const Curve*> lines;
    for (const JumpRoute& route : plan.routes()) {
        if (route.jump.is_ladder() && !route.miniature) {
            lines.push_back(&route.curve);
        }
    }
    std::stable_sort(lines.begin(), lines.end(),
                     [](const Curve* a, const Curve* b) { return a->length() > b->length(); });
    for (const Curve* rails : lines) {
        layers.push_back({"ladder" + curve_key(*rails),
                          [rails, style] { return styled_ladder(rails->start(), rails->end(), style); }});
    }
}

/// Highest first: bodies hang down from their heads, so this leaves the faces on top.
void add_snakes(std::vector<Layer>& layers, const BoardPlan& plan, Style style) {
    for (auto route = plan.routes().rbegin(); route != plan.routes().rend(); ++route) {
        if (const std::optional<SnakeSkin> skin = route->skin) {
            layers.push_back(
                {"snake " + std::to_string(static_cast<int>(*skin)) + curve_key(route->curve),
                 [spine = &route->curve, worn = *skin, style] { return styled_snake(*spine, worn, style); }});
        }
    }
}

/// Each lies between its square's number and its signpost.
Drawing miniatures_drawing(const BoardPlan& plan, Style style) {
    Drawing drawing(plan.layout().bounds());
    const Drawing small_ladder = styled_ladder({-38, 9}, {38, -9}, style);
    const Curve small_spine({{-22, 0}, {-4, 9}, {16, -6}, {36, 7}, {54, -6}});
    for (const JumpRoute& route : plan.routes()) {
        if (route.miniature) {
            const Transform place{.translate = plan.layout().square(route.jump.from).centre() + Point{0, 2},
                                  .scale = 0.52};
            const auto skin = static_cast<SnakeSkin>(route.jump.from % snake_skin_count);
            drawing.add(route.jump.is_ladder() ? small_ladder : styled_snake(small_spine, skin, style),
                        place);
        }
    }
    return drawing;
}

} // namespace

std::vector<Layer> jump_layers(const BoardPlan& plan, Style style) {
    std::vector<Layer> layers;
    layers.reserve(plan.routes().size() + 1);
    add_ladders(layers, plan, style);
    add_snakes(layers, plan, style);
    if (std::ranges::any_of(plan.routes(), &JumpRoute::miniature)) {
        layers.push_back({"", [&plan, style] { return miniatures_drawing(plan, style); }});
    }
    return layers;
}

Drawing jumps_drawing(const BoardPlan& plan, Style style) {
    Drawing drawing(plan.layout().bounds());
    for (const Layer& layer : jump_layers(plan, style)) {
        drawing.add(layer.draw());
    }
    return drawing;
}

Drawing jump_preview(const BoardLayout& layout, Jump jump) {
    const Point from = layout.square(jump.from).centre();
    const Point to = layout.square(jump.to).centre();
    if (jump.is_ladder()) {
        return ladder(from, to);
    }
    const Point sway = quarter_turn(unit_step(to - from)) * 11;
    const int bends = std::max(2, static_cast<int>(length(to - from) / BoardLayout::square_size));
    std::vector<Point> spine(bends + 2, from);
    for (int bend = 1; bend <= bends; ++bend) {
        spine[bend] = lerp(from, to, (bend - 0.5) / bends) + sway * (bend % 2 == 0 ? 1 : -1);
    }
    spine.back() = to;
    return snake(spine, SnakeSkin::orange_chevrons);
}

} // namespace pegs::snakes::art
