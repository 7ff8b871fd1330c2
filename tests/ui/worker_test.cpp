#include "ui/worker.hpp"

#include "support/catch.hpp"

#include <semaphore>

namespace pegs::ui {

TEST_CASE("A task has no result until it is done, and one that is let go of never runs") {
    Worker worker;
    int runs = 0;
    Task<int> task = worker.start([&](const std::stop_token&) { return runs += 10; });
    task = worker.start([&](const std::stop_token&) { return runs += 1; });
    CHECK(task.result() == nullptr);
    CHECK(worker.run_pending());
    CHECK(*task.result() == 1);
    CHECK_FALSE(worker.run_pending());
}

TEST_CASE("A worker's thread stops cancelled work, passes on failures and wakes the loop") {
    std::counting_semaphore<> woken(0);
    Worker worker([&] { woken.release(); });
    Task<int> task = worker.start([](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            std::this_thread::yield();
        }
        return 0;
    });
    task = worker.start([](const std::stop_token&) -> int { throw std::range_error("failed"); });
    woken.acquire();
    woken.acquire();
    CHECK_THROWS_AS(task.result(), std::range_error);
}

} // namespace pegs::ui
