#pragma once

#include "support/catch.hpp"

namespace pegs::test {

/// The result of the job that `start` gives, which must take many steps. A twin is stepped beside it and
/// dropped part of the way through, so that any state that they shared would show.
template <class Start>
auto stepped(const Start& start) {
    constexpr int many = 20;
    auto job = start();
    {
        auto twin = start();
        for (int step = 0; step < many; ++step) {
            REQUIRE(job.step());
            twin.step();
        }
    }
    bool in_range = true;
    while (job.step()) {
        in_range = in_range && job.done() >= 0 && job.done() <= 1;
    }
    CHECK(in_range);
    return job.finish();
}

} // namespace pegs::test
