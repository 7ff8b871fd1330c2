#include "engine/solver.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <vector>

namespace pegs {
namespace {

/// The threads that play one simulation. They end when it does.
struct Crew {
    Simulation simulation;
    PlayBatch play;
    std::int64_t batches = (simulation.games + batch_size - 1) / batch_size;
    std::atomic<std::int64_t> next = 0;
    std::atomic<bool> dismissed = false;
    std::vector<std::future<void>> threads;

    ~Crew() { dismissed = true; }

    Job<> play_share(std::size_t thread) {
        for (std::int64_t batch = next++; batch < batches; batch = next++) {
            const Random random = Random::stream(simulation.seed, static_cast<std::uint64_t>(batch));
            const auto games = static_cast<int>(std::min(batch_size, simulation.games - batch * batch_size));
            co_await play(thread, random, games);
            co_yield static_cast<double>(batch + 1) / static_cast<double>(batches);
        }
    }

    void help(std::size_t thread) {
        Job<> share = play_share(thread);
        while (!dismissed) {
            if (!share.step()) {
                share.finish();
                return;
            }
        }
    }

    void start_threads() {
        while (std::ssize(threads) + 1 < std::min<std::int64_t>(simulation.threads, batches)) {
            std::future<void> started = start_thread([this, thread = threads.size() + 1] { help(thread); });
            if (!started.valid()) {
                return;
            }
            threads.push_back(std::move(started));
        }
    }
};

} // namespace

Job<> run_batches(Simulation simulation, PlayBatch play) {
    Crew crew{simulation, std::move(play)};
    crew.start_threads();
    co_await crew.play_share(0).as_part();
    for (std::future<void>& thread : crew.threads) {
        while (thread.wait_for(std::chrono::milliseconds(1)) == std::future_status::timeout) {
            co_yield 1;
        }
        thread.get();
    }
}

} // namespace pegs
