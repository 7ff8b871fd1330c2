#include "engine/solver.hpp"

#include "support/catch.hpp"

#include <atomic>

namespace pegs {

TEST_CASE("every game is played once, with dice that do not depend on the threads") {
    const auto tally = [](int threads) {
        std::atomic<std::uint64_t> dice = 0;
        std::atomic<int> played = 0;
        run_batches({5000, 7, threads}, [&](std::size_t /*thread*/, Random random, int games) {
            dice += random.next();
            return in_steps(static_cast<std::size_t>(games), 10'000, [&](std::size_t /*game*/) { ++played; });
        }).finish();
        CHECK(played == 5000);
        return dice.load();
    };
    CHECK(tally(1) == tally(3));
}

TEST_CASE("dropping a simulation ends its threads, even in the middle of their batches") {
    const auto held_by_batches = std::make_shared<int>();
    std::atomic<int> begun = 0;
    const PlayBatch play = [&](std::size_t /*thread*/, Random /*random*/, int /*games*/) {
        ++begun;
        return in_steps(1'000'000'000'000, 1'000'000, [held_by_batches](std::size_t /*game*/) {});
    };
    {
        Job<> job = run_batches({1'000'000, 7, 3}, play);
        while (begun < 3 && job.step()) {
        }
        CHECK(begun == 3);
    }
    CHECK(held_by_batches.use_count() == 1);
}

} // namespace pegs
