#include "art/board/jumps_drawing.hpp"

#include "art/board/ladder.hpp"
#include "art/board/snake.hpp"

#include <algorithm>

namespace pegs::art {
namespace {

Drawing styled_ladder(Point foot, Point top, Style style) {
    return style == Style::outline ? ladder_outline(foot, top) : ladder(foot, top);
}

Drawing styled_snake(const Curve& spine, SnakeSkin skin, Style style) {
    return style == Style::outline ? snake_outline(spine, skin) : snake(spine, skin);
}

/// Longest first, so that no short ladder is lost under the others.
void add_ladders(Drawing& drawing, const BoardPlan& plan, Style style) {
    std::vector<const Curve*> lines;
    for (const JumpRoute& route : plan.routes()) {
        if (route.jump.is_ladder() && !route.miniature) {
            lines.push_back(&route.curve);
        }
    }
    std::stable_sort(lines.begin(), lines.end(),
                     [](const Curve* a, const Curve* b) { return a->length() > b->length(); });
    for (const Curve* rails : lines) {
        drawing.add(styled_ladder(rails->start(), rails->end(), style));
    }
}

/// Highest first: bodies hang down from their heads, so this leaves the faces on top.
void add_snakes(Drawing& drawing, const BoardPlan& plan, Style style) {
    for (auto route = plan.routes().rbegin(); route != plan.routes().rend(); ++route) {
        if (const std::optional<SnakeSkin> skin = route->skin) {
            drawing.add(styled_snake(route->curve, *skin, style));
        }
    }
}

/// Each lies between its square's number and its signpost.
void add_miniatures(Drawing& drawing, const BoardPlan& plan, Style style) {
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
}

} // namespace

Drawing jumps_drawing(const BoardPlan& plan, Style style) {
    Drawing drawing(plan.layout().bounds());
    add_ladders(drawing, plan, style);
    add_snakes(drawing, plan, style);
    add_miniatures(drawing, plan, style);
    return drawing;
}

Drawing jump_sketch(const BoardLayout& layout, snakes::Jump jump) {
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

} // namespace pegs::art
