#include "art/board/jumps_drawing.hpp"

#include "art/board/ladder.hpp"
#include "art/board/snake.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace pegs::art {
namespace {

/// Longest first, so that no short ladder is lost under the others.
void add_ladders(Drawing& drawing, const BoardPlan& plan) {
    std::vector<const Curve*> lines;
    for (const JumpRoute& route : plan.routes()) {
        if (route.jump.is_ladder() && !route.miniature) {
            lines.push_back(&route.curve);
        }
    }
    std::stable_sort(lines.begin(), lines.end(),
                     [](const Curve* a, const Curve* b) { return a->length() > b->length(); });
    for (const Curve* rails : lines) {
        drawing.add(ladder(rails->start(), rails->end()));
    }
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
std::vector<SnakeSkin> choose_skins(const std::vector<const Curve*>& spines) {
    std::vector<SnakeSkin> skins;
    for (const Curve* spine : spines) {
        std::array<double, snake_skin_count> nearest{};
        nearest.fill(std::numeric_limits<double>::infinity());
        for (std::size_t other = 0; other < skins.size(); ++other) {
            double& gap = nearest.at(static_cast<std::size_t>(skins[other]));
            gap = std::min(gap, gap_between(*spine, *spines[other]));
        }
        skins.push_back(
            static_cast<SnakeSkin>(std::max_element(nearest.begin(), nearest.end()) - nearest.begin()));
    }
    return skins;
}

/// Highest first: bodies hang down from their heads, so this leaves the faces on top.
void add_snakes(Drawing& drawing, const BoardPlan& plan) {
    std::vector<const Curve*> spines;
    for (const JumpRoute& route : plan.routes()) {
        if (!route.jump.is_ladder() && !route.miniature) {
            spines.push_back(&route.curve);
        }
    }
    const std::vector<SnakeSkin> skins = choose_skins(spines);
    for (std::size_t left = spines.size(); left > 0; --left) {
        drawing.add(snake(*spines[left - 1], skins[left - 1]));
    }
}

/// Each lies between its square's number and its signpost.
void add_miniatures(Drawing& drawing, const BoardPlan& plan) {
    const Drawing small_ladder = ladder({-38, 9}, {38, -9});
    const Curve small_spine({{-22, 0}, {-4, 9}, {16, -6}, {36, 7}, {54, -6}});
    for (const JumpRoute& route : plan.routes()) {
        if (route.miniature) {
            const Transform place{.translate = plan.layout().square(route.jump.from).centre() + Point{0, 2},
                                  .scale = 0.52};
            const auto skin = static_cast<SnakeSkin>(route.jump.from % snake_skin_count);
            drawing.add(route.jump.is_ladder() ? small_ladder : snake(small_spine, skin), place);
        }
    }
}

} // namespace

Drawing jumps_drawing(const BoardPlan& plan) {
    Drawing drawing(plan.layout().bounds());
    add_ladders(drawing, plan);
    add_snakes(drawing, plan);
    add_miniatures(drawing, plan);
    return drawing;
}

} // namespace pegs::art
