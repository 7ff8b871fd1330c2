#pragma once

#include "base/job.hpp"
#include "base/system.hpp"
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

using PlayBatch = std::function<Job<>(std::size_t thread, Random random, int games)>;

/// Plays each batch once, on up to `simulation.threads` threads, of which 0 is the job's own. Callers tally
/// whole numbers for each thread, whose sums cannot depend on who played which batch.
Job<> run_batches(Simulation simulation, PlayBatch play);

} // namespace pegs
