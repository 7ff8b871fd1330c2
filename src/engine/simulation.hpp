#pragma once

#include "base/system.hpp"
#include "base/watch.hpp"
#include "rules/random.hpp"

namespace pegs {

/// Games to be played out by best play. The result depends on `games` and `seed`, never on `threads`.
struct Simulation {
    std::int64_t games = 0;
    Seed seed = 0;
    int threads = 1;
};

/// Games are dealt to threads in batches of this many, each with a generator of its own.
constexpr std::int64_t batch_size = 512;

/// Calls `play(thread, random, games)` once for each batch, from `simulation.threads` threads numbered from
/// 0. Callers tally whole numbers for each thread, whose sums cannot depend on who played which batch.
void run_batches(const Simulation& simulation, const std::function<void(int, Random, int)>& play,
                 const Watch& watch);

} // namespace pegs
