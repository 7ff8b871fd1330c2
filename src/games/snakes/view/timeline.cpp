#include "games/snakes/view/timeline.hpp"

namespace pegs::snakes {

std::vector<int> path_of(const Walk& walk, int goal) {
    std::vector<int> path;
    const int turning_point = walk.bounced ? goal : walk.landed;
    for (int square = walk.from; square < turning_point; ++square) {
        path.push_back(square);
    }
    for (int square = turning_point; square >= walk.landed; --square) {
        path.push_back(square);
    }
    return path;
}

Timeline plan_timeline(const Event& event, int goal, Seconds start, double pace, Prelude prelude) {
    constexpr Seconds pause_before_jump = 0.25;
    constexpr Seconds hop_length = 0.19;
    constexpr Seconds longest_walk = 3;
    constexpr Seconds upset_length = 1;

    Timeline timeline{.tumble = {start, prelude.tumble * pace}};
    if (!event.walk) {
        timeline.hops = timeline.jump = timeline.upset = timeline.tumble.then(0);
        return timeline;
    }
    const Walk& walk = *event.walk;
    timeline.path = path_of(walk, goal);
    timeline.held = !walk.moved();
    const auto hops = static_cast<double>(timeline.path.size() - 1);
    timeline.hops =
        timeline.tumble.then(prelude.rest * pace).then(std::min(longest_walk, hops * hop_length) * pace);
    timeline.jump = timeline.hops.then(0);
    if (walk.climbed() || walk.slid()) {
        const double share_of_board = std::abs(walk.to - walk.landed) / static_cast<double>(goal);
        timeline.jump =
            timeline.hops.then(pause_before_jump * pace).then((0.75 + 1.2 * share_of_board) * pace);
    }
    timeline.upset = timeline.jump.then(timeline.held || !event.bumped.empty() ? upset_length * pace : 0);
    return timeline;
}

} // namespace pegs::snakes
