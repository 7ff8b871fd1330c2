#include "engine/simulation.hpp"

#include "support/catch.hpp"

#include <atomic>

namespace pegs {

TEST_CASE("every game is played once, with dice that do not depend on the threads") {
    const auto tally = [](int threads) {
        std::atomic<std::uint64_t> dice = 0;
        std::atomic<int> played = 0;
        run_batches({5000, 7, threads},
                    [&](int /*thread*/, Random random, int games) {
                        dice += random.next();
                        played += games;
                    },
                    {});
        CHECK(played == 5000);
        return dice.load();
    };
    CHECK(tally(1) == tally(3));
}

TEST_CASE("a simulation stops when it is asked to") {
    std::stop_source stop;
    const auto play = [&](int /*thread*/, Random /*random*/, int /*games*/) { stop.request_stop(); };
    CHECK_THROWS_AS(run_batches({1'000'000'000'000, 7, 2}, play, {stop.get_token()}), Stopped);
}

} // namespace pegs
