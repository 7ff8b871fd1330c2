#include "games/elimination/odds/simulator.hpp"

#include <algorithm>

namespace pegs::elimination::odds {
namespace {

/// The holes that one board leaves open.
Holes play_board(const EliminationOdds& odds, Holes open, Random& random) {
    while (!open.empty()) {
        const Dice dice = odds.best_dice(open);
        int total = 0;
        for (int die = 0; die < dice.count; ++die) {
            total += random.between(1, dice.sides);
        }
        const Holes way = odds.best_way(open, total);
        if (way.empty()) {
            break;
        }
        open = open - way;
    }
    return open;
}

} // namespace

double EliminationTally::win_share() const {
    const auto wins = games_by_score.find(0);
    return wins == games_by_score.end() ? 0 : static_cast<double>(wins->second) / static_cast<double>(games);
}

double EliminationTally::mean_score() const {
    double sum = 0;
    for (const auto& [score, count] : games_by_score) {
        sum += static_cast<double>(score) * static_cast<double>(count);
    }
    return games == 0 ? 0 : sum / static_cast<double>(games);
}

Job<EliminationTally> simulate(const EliminationOdds& odds, Holes open, Simulation simulation) {
    // For each thread, how often each set of holes was left.
    std::vector endings(std::max(simulation.threads, 1), std::vector<std::int64_t>(open.bits() + 1));
    const PlayBatch play = [&](std::size_t thread, Random random, int games) {
        return in_steps(static_cast<std::size_t>(games), 100,
                        [&odds, &counts = endings[thread], open, random](std::size_t) mutable {
                            ++counts[play_board(odds, open, random).bits()];
                        });
    };
    co_await run_batches(simulation, play).as_part();

    EliminationTally tally{simulation.games, {}};
    for (const auto& counts : endings) {
        for (unsigned bits = 0; bits < counts.size(); ++bits) {
            if (counts[bits] > 0) {
                const auto left = Holes::from_bits(bits);
                tally.games_by_score[elimination::score(odds.rules(), left)] += counts[bits];
            }
        }
    }
    co_return tally;
}

} // namespace pegs::elimination::odds
