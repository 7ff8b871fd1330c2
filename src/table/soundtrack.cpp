#include "table/soundtrack.hpp"

namespace pegs {

void Soundtrack::add_hops(ui::Tween walk, int hops) {
    constexpr Seconds least_gap = 0.06;
    const int stride = walk.length > 0 ? static_cast<int>(std::ceil(least_gap * hops / walk.length)) : hops;
    for (int count = 1; count <= hops; ++count) {
        if ((hops - count) % stride == 0) {
            add(walk.start + walk.length * (count / static_cast<double>(hops)), sound::hop(count, hops));
        }
    }
}

std::optional<sound::Cue> Soundtrack::take_due(Seconds now) {
    std::optional<sound::Cue> last;
    while (!waiting_.empty() && waiting_.front().at <= now) {
        last = waiting_.front().cue;
        waiting_.erase(waiting_.begin());
    }
    return last;
}

} // namespace pegs
