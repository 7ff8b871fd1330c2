#include "scenes/snakes/timeline.hpp"

#include "scenes/common/dice_tray.hpp"

namespace pegs::scenes {

Timeline plan_timeline(const snakes::Event& event, int goal, ui::Seconds start, double pace) {
    constexpr ui::Seconds time_to_read = 0.25;
    constexpr ui::Seconds hop_length = 0.19;
    constexpr ui::Seconds longest_walk = 3;
    const snakes::Walk& walk = *event.walk;

    Timeline timeline{.tumble = {start, tumble_length * pace}};
    const int turning_point = walk.bounced ? goal : walk.landed;
    for (int square = walk.from; square < turning_point; ++square) {
        timeline.path.push_back(square);
    }
    for (int square = turning_point; square >= walk.landed; --square) {
        timeline.path.push_back(square);
    }
    const auto hops = static_cast<double>(timeline.path.size() - 1);
    timeline.hops =
        timeline.tumble.then(time_to_read * pace).then(std::min(longest_walk, hops * hop_length) * pace);
    timeline.jump = timeline.hops.then(0);
    if (walk.to != walk.landed) {
        const double share_of_board = std::abs(walk.to - walk.landed) / static_cast<double>(goal);
        timeline.jump = timeline.hops.then(time_to_read * pace).then((0.75 + 1.2 * share_of_board) * pace);
    }
    return timeline;
}

} // namespace pegs::scenes
