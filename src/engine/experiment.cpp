#include "engine/experiment.hpp"

namespace pegs {

void Trials::add(const Trials& more) {
    count += more.count;
    tallies.resize(more.tallies.size());
    for (std::size_t set = 0; set < tallies.size(); ++set) {
        for (const auto& [number, amount] : more.tallies[set]) {
            tallies[set][number] += amount;
        }
    }
}

Job<Trials> run_trials(std::vector<SharedExperiment> experiments, Seed seed, std::int64_t first,
                       std::int64_t most) {
    constexpr std::int64_t rolls_a_step = 10'000;
    constexpr std::int64_t most_rolls = 1'000'000;
    Trials trials{.tallies = std::vector<ByNumber>(experiments.size())};
    for (std::int64_t rolls = 0, step_ends = rolls_a_step; trials.count < most && rolls < most_rolls;
         ++trials.count) {
        const Random random = Random::stream(seed, static_cast<std::uint64_t>(first + trials.count));
        for (std::size_t set = 0; set < experiments.size(); ++set) {
            rolls += experiments[set]->play(random, trials.tallies[set],
                                            most == 1 && set == 0 ? &trials.moves : nullptr);
        }
        if (rolls >= step_ends) {
            step_ends = rolls + rolls_a_step;
            co_yield 0;
        }
    }
    co_return trials;
}

} // namespace pegs
