#include "engine/simulation.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace pegs {

void run_batches(const Simulation& simulation, const std::function<void(int, Random, int)>& play,
                 const Watch& watch) {
    const std::int64_t batches = (simulation.games + batch_size - 1) / batch_size;
    std::atomic<std::int64_t> next = 0;
    const auto play_next = [&](int thread) {
        const std::int64_t batch = next++;
        if (batch < batches) {
            play(thread, Random::stream(simulation.seed, batch),
                 static_cast<int>(std::min(batch_size, simulation.games - batch * batch_size)));
        }
        return batch < batches;
    };
    std::vector<std::jthread> others;
    for (int thread = 1; thread < std::min<std::int64_t>(simulation.threads, batches); ++thread) {
        others.emplace_back([&, thread](const std::stop_token& stop) {
            while (!stop.stop_requested() && play_next(thread)) {
            }
        });
    }
    while (play_next(0)) {
        watch.report(static_cast<double>(std::min(next.load(), batches)) / static_cast<double>(batches));
    }
}

} // namespace pegs
