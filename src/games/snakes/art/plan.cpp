#include "games/snakes/art/plan.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <limits>
#include <stdexcept>
#include <string>

namespace pegs::snakes::art {
namespace {

constexpr Berth number_berth{14, 4};
constexpr Berth emblem_berth{18, 5};
constexpr Berth bare_wood_berth{14, 3};
constexpr Berth ladder_berth{30, 0.5};
constexpr Berth snake_berth{31, 0.8};
constexpr Berth head_berth{28, 7};
constexpr Berth end_berth{32, 4};
constexpr Berth booking_berth{32, 2.5};

constexpr double mark_spacing = 12;

void mark_emblem(Clutter& clutter, const BoardPlan& plan, int number) {
    constexpr double margin = 6;
    const bool fills_square = !plan.has_jump_end(number);
    clutter.mark(fills_square ? plan.layout().square(number).inset(margin) : plan.emblem(number),
                 emblem_berth);
}

/// What is printed on the board, and the part of a short last row that has no squares.
Clutter printed_clutter(const BoardPlan& plan) {
    const BoardLayout& layout = plan.layout();
    const Rect grid = layout.grid();
    Clutter clutter(grid);
    for (int number = 1; number <= layout.squares(); ++number) {
        clutter.mark(layout.number_tag(number).inset(1), number_berth);
    }
    mark_emblem(clutter, plan, layout.squares());
    if (!layout.has_start_pad()) {
        mark_emblem(clutter, plan, 1);
    }
    for (int column = 0; column < layout.columns(); ++column) {
        constexpr double size = BoardLayout::square_size;
        const Rect cell{grid.x + column * size, grid.y, size, size};
        if (!layout.square_at(cell.centre())) {
            clutter.mark(cell, bare_wood_berth);
        }
    }
    return clutter;
}

/// Keeps the ends and the straight way free for a jump that has no route yet. A `sign` of -1 gives them up.
void mark_booking(Clutter& clutter, const RouteEnds& ends, double sign) {
    constexpr Point below_number{2, 8};
    const Point from = ends.from.centre() + below_number;
    const Point to = ends.to.centre() + below_number;
    clutter.mark(from, booking_berth, sign);
    clutter.mark(to, booking_berth, sign);
    const int steps = static_cast<int>(length(to - from) / mark_spacing);
    for (int step = 1; step < steps; ++step) {
        clutter.mark(lerp(from, to, static_cast<double>(step) / steps), ladder_berth, sign);
    }
}

/// A `sign` of -1 lifts the route off again.
void mark_route(Clutter& clutter, const JumpRoute& route, double sign) {
    const Curve& curve = route.curve;
    for (int step = 0; step * mark_spacing < curve.length(); ++step) {
        clutter.mark(curve.at(step * mark_spacing), route.jump.is_ladder() ? ladder_berth : snake_berth,
                     sign);
    }
    clutter.mark(curve.end(), end_berth, sign);
    if (route.jump.is_ladder()) {
        clutter.mark(curve.start(), end_berth, sign);
    } else {
        const SnakeHead head = snake_head(curve.start(), curve.heading(0));
        clutter.mark(Rect{head.centre.x + 4 * head.facing - 12, head.centre.y - 7, 24, 11}, head_berth, sign);
    }
}

RouteEnds ends_of(const BoardLayout& layout, Jump jump) {
    return {layout.square(jump.from), layout.square(jump.to), layout.grid()};
}

double span_of(const BoardLayout& layout, Jump jump) {
    return length(layout.square(jump.to).centre() - layout.square(jump.from).centre());
}

/// Takes away the longest jumps until the rest have room to be told apart, and returns those taken.
std::vector<Jump> thin_out(const BoardLayout& layout, std::vector<Jump>& jumps) {
    // Half as much again as on the classic board.
    constexpr double length_per_square = 0.85 * BoardLayout::square_size;
    const auto span = [&](Jump jump) { return span_of(layout, jump); };
    double total = 0;
    for (const Jump jump : jumps) {
        total += span(jump);
    }
    std::vector<Jump> taken;
    // Each miniature takes up a square's worth of room too.
    while (!jumps.empty() && total > length_per_square * layout.squares()) {
        const auto longest = std::ranges::max_element(jumps, {}, span);
        total -= span(*longest) - length_per_square;
        taken.push_back(*longest);
        jumps.erase(longest);
    }
    return taken;
}

/// The snakes share a fixed amount of searching, so that hundreds of them are routed as quickly as a few.
double search_effort(const BoardLayout& layout, const std::vector<Jump>& jumps) {
    constexpr double fully_searched_length = 9000;
    double total = 0;
    for (const Jump jump : jumps) {
        if (!jump.is_ladder()) {
            total += span_of(layout, jump);
        }
    }
    return fully_searched_length / std::max(total, fully_searched_length);
}

JumpRoute find_route(const BoardLayout& layout, Jump jump, const Clutter& clutter, const Curve* earlier,
                     double effort) {
    const RouteEnds ends = ends_of(layout, jump);
    Random random = Random::stream(to_size(jump.from), earlier == nullptr ? 0 : 1);
    return {jump, jump.is_ladder() ? route_ladder(ends, clutter)
                                   : route_snake(ends, clutter, random, earlier, effort)};
}

double gap_between(const Curve& a, const Curve& b) {
    constexpr int probes = 8;
    double gap = length(a.start() - b.start());
    for (int i = 0; i <= probes; ++i) {
        const Point on_a = a.at(a.length() * i / probes);
        for (int j = 0; j <= probes; ++j) {
            gap = std::min(gap, length(on_a - b.at(b.length() * j / probes)));
        }
    }
    return gap;
}

/// Each snake takes the skin whose nearest wearer is furthest off, so that two that cross can be told apart.
void choose_skins(std::vector<JumpRoute>& routes) {
    for (JumpRoute& route : routes) {
        if (route.skin || route.miniature || route.jump.is_ladder()) {
            continue;
        }
        std::array<double, snake_skin_count> nearest{};
        nearest.fill(std::numeric_limits<double>::infinity());
        for (const JumpRoute& other : routes) {
            if (other.skin) {
                double& gap = nearest.at(static_cast<std::size_t>(*other.skin));
                gap = std::min(gap, gap_between(route.curve, other.curve));
            }
        }
        route.skin = static_cast<SnakeSkin>(std::ranges::max_element(nearest) - nearest.begin());
    }
}

/// The routes of `earlier`, either miniatures or not, that still serve. Their jumps are taken out of `queue`.
std::vector<JumpRoute> kept_routes(const BoardPlan* earlier, const BoardLayout& layout, bool miniature,
                                   std::vector<Jump>& queue) {
    std::vector<JumpRoute> kept;
    if (earlier != nullptr && earlier->layout() == layout) {
        for (const JumpRoute& route : earlier->routes()) {
            if (route.miniature == miniature && std::erase(queue, route.jump) > 0) {
                kept.push_back(route);
            }
        }
    }
    return kept;
}

} // namespace

BoardPlan::BoardPlan(const Board& board, bool start_pad, const BoardPlan* earlier, double number_size)
    : layout_(BoardLayout(board, start_pad).legible(number_size, false)), jumps_(board.jumps()) {
    Clutter clutter = printed_clutter(*this);
    std::vector<Jump> queue = jumps_;
    std::vector<Jump> miniatures = thin_out(layout_, queue);
    for (const Jump jump : miniatures) {
        clutter.mark(layout_.square(jump.from).inset(mark_spacing), emblem_berth);
    }
    const double effort = search_effort(layout_, queue);
    const std::vector<JumpRoute> kept = kept_routes(earlier, layout_, false, queue);
    for (const JumpRoute& route : kept) {
        mark_route(clutter, route, 1);
    }
    for (const Jump jump : queue) {
        mark_booking(clutter, ends_of(layout_, jump), 1);
    }
    // Ladders cannot bend, so they choose first.
    std::stable_partition(queue.begin(), queue.end(), [](Jump jump) { return jump.is_ladder(); });
    for (const Jump jump : queue) {
        mark_booking(clutter, ends_of(layout_, jump), -1);
        routes_.push_back(find_route(layout_, jump, clutter, nullptr, effort));
        mark_route(clutter, routes_.back(), 1);
    }
    // Each then chooses again, now that it can see all the others.
    for (JumpRoute& route : routes_) {
        mark_route(clutter, route, -1);
        route = find_route(layout_, route.jump, clutter, &route.curve, effort);
        mark_route(clutter, route, 1);
    }
    routes_.insert(routes_.end(), kept.begin(), kept.end());
    // A miniature's route is not drawn, but tokens still travel along it.
    const double unseen_effort = search_effort(layout_, miniatures);
    std::ranges::move(kept_routes(earlier, layout_, true, miniatures), std::back_inserter(routes_));
    for (const Jump jump : miniatures) {
        routes_.push_back(find_route(layout_, jump, clutter, nullptr, unseen_effort));
        routes_.back().miniature = true;
    }
    std::ranges::sort(routes_, {}, [](const JumpRoute& route) { return route.jump.from; });
    choose_skins(routes_);
}

const JumpRoute& BoardPlan::route_from(int from) const {
    for (const JumpRoute& route : routes_) {
        if (route.jump.from == from) {
            return route;
        }
    }
    throw std::out_of_range("no jump starts on square " + std::to_string(from));
}

Point BoardPlan::along_jump(int from, double part) const {
    const Curve& curve = route_from(from).curve;
    return curve.at(curve.length() * part);
}

bool BoardPlan::has_jump_end(int number) const {
    return std::ranges::any_of(jumps_,
                               [number](Jump jump) { return jump.from == number || jump.to == number; });
}

Rect BoardPlan::emblem(int number) const {
    constexpr double large = 34;
    constexpr double small = 23;
    constexpr double margin = 3;
    constexpr double flatness = 0.75;
    const Rect square = layout_.square(number);
    const Rect tag = layout_.number_tag(number);
    if (!has_jump_end(number)) {
        return {square.centre().x - large / 2, tag.bottom() + 1, large, large * flatness};
    }
    const double corner = square.right() - margin - small;
    if (corner >= tag.right()) {
        return {corner, square.y + margin, small, small * flatness};
    }
    return {square.x + margin, tag.bottom() + 1, small, small * flatness};
}

} // namespace pegs::snakes::art
