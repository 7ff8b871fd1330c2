#include "base/worker.hpp"

#include "support/catch.hpp"

#include <semaphore>

namespace pegs {
namespace {

Job<int> count_to(int last, int& steps) {
    for (int count = 1; count <= last; ++count) {
        ++steps;
        co_yield 1.0 * count / last;
    }
    co_return last;
}

Job<int> count_twice(int& steps) {
    const int first = co_await count_to(2, steps).as_part(0, 0.5);
    const int second = co_await count_to(3, steps);
    co_return first + second;
}

Job<int> fail_after_a_step() {
    co_yield 0;
    throw std::range_error("failed");
}

Job<int> await_failure() {
    co_return co_await fail_after_a_step();
}

Job<int> work_for_ever(std::binary_semaphore& begun) {
    begun.release();
    while (true) {
        co_yield 0;
    }
}

} // namespace

TEST_CASE("A job goes a step at a time through those that it awaits, and tells how far it is") {
    int steps = 0;
    Job<int> job = count_twice(steps);
    CHECK(steps == 0);
    std::vector<double> marks;
    while (job.step()) {
        marks.push_back(job.done());
        CHECK(steps == std::ssize(marks));
    }
    CHECK(marks == std::vector{0.25, 0.5, 0.5, 0.5, 0.5});
    CHECK(job.finish() == 5);
    CHECK_THROWS_AS(await_failure().finish(), std::range_error);
}

TEST_CASE("A task has no result until it is done, and one that is let go of never runs") {
    Worker worker;
    int steps = 0;
    Task<int> task = worker.start(count_to(10, steps));
    task = worker.start(count_to(1, steps));
    CHECK(task.result() == nullptr);
    CHECK(worker.work_for());
    CHECK(*task.result() == 1);
    CHECK(steps == 1);
    CHECK_FALSE(worker.work_for());
}

TEST_CASE("A worker with no thread stops when its slice is over, and goes on from there") {
    Worker worker;
    int steps = 0;
    const Task<int> task = worker.start(count_to(4, steps));
    for (int slice = 1; slice <= 4; ++slice) {
        REQUIRE(worker.needs_time());
        worker.work_for(0);
        CHECK(steps == slice);
        CHECK(task.done() == slice / 4.0);
    }
    worker.work_for(0);
    CHECK(*task.result() == 4);
    CHECK_FALSE(worker.needs_time());
}

TEST_CASE("A worker's thread stops cancelled work, passes on failures and wakes the loop") {
    std::counting_semaphore<> woken(0);
    std::binary_semaphore begun(0);
    Worker worker([&] { woken.release(); });
    Task<int> task = worker.start(work_for_ever(begun));
    begun.acquire();
    CHECK_FALSE(worker.needs_time());
    task = worker.start(fail_after_a_step());
    woken.acquire();
    woken.acquire();
    CHECK_THROWS_AS(task.result(), std::range_error);
}

TEST_CASE("A worker does what was left for an idle moment, and ends only once all that was posted is done") {
    std::binary_semaphore idle(0);
    int posted = 0;
    {
        Worker worker([] {});
        worker.post([&] { worker.when_idle(0, [&] { idle.release(); }); });
        idle.acquire();
        worker.post([&] { ++posted; });
        worker.post([&] { ++posted; });
    }
    CHECK(posted == 2);
}

} // namespace pegs
