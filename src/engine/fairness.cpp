#include "engine/fairness.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace pegs {
namespace {

constexpr long fewest_throws = 30;
constexpr long fewest_in_pool = 5;

/// Neighbouring totals that are tested as one.
struct Pool {
    double seen = 0;
    double expected = 0;
};

/// The test is sound only where about five throws are expected, so rare totals join their neighbours.
std::vector<Pool> pooled(const Fairness& counts) {
    const auto full = [](const Pool& pool) { return pool.expected >= fewest_in_pool; };
    std::vector<Pool> pools(1);
    for (std::size_t total = 0; total < counts.seen.size(); ++total) {
        if (full(pools.back())) {
            pools.emplace_back();
        }
        pools.back().seen += static_cast<double>(counts.seen[total]);
        pools.back().expected += counts.expected[total];
    }
    if (const Pool last = pools.back(); !full(last)) {
        pools.pop_back();
        pools.back().seen += last.seen;
        pools.back().expected += last.expected;
    }
    return pools;
}

std::vector<double> expected_totals(Dice dice, long throws) {
    const std::vector<Roll> rolls = every_roll(dice);
    std::vector<double> expected(dice.largest_total() - dice.count + 1);
    for (const Roll& each : rolls) {
        expected[each.total() - dice.count] += static_cast<double>(throws);
    }
    for (double& count : expected) {
        count /= static_cast<double>(rolls.size());
    }
    return expected;
}

} // namespace

double chi_square_tail(double statistic, int freedom) {
    // There is a closed form for one degree or none, and each two degrees more add one term to it.
    const double half = statistic / 2;
    const bool odd = freedom % 2 == 1;
    double tail = odd ? std::erfc(std::sqrt(half)) : 0;
    double term = std::exp(-half) * (odd ? 2 * std::sqrt(half / std::numbers::pi) : 1);
    for (int degrees = freedom % 2 + 2; degrees <= freedom; degrees += 2) {
        tail += term;
        term *= statistic / degrees;
    }
    return std::min(tail, 1.0);
}

Fairness judge_fairness(Dice dice, std::vector<long> seen) {
    Fairness result{.lowest = dice.count, .seen = std::move(seen)};
    result.throws = std::accumulate(result.seen.begin(), result.seen.end(), 0L);
    result.expected = expected_totals(dice, result.throws);
    result.seen.resize(result.expected.size());
    result.throws_needed = std::max<long>(fewest_throws, fewest_in_pool * std::ssize(result.seen));
    if (result.throws < result.throws_needed) {
        return result;
    }
    const std::vector<Pool> pools = pooled(result);
    double statistic = 0;
    for (const Pool& pool : pools) {
        statistic += (pool.seen - pool.expected) * (pool.seen - pool.expected) / pool.expected;
    }
    result.chance = chi_square_tail(statistic, count_of(pools) - 1);
    result.verdict = result.chance < unusual_below ? Verdict::unusual : Verdict::fair;
    return result;
}

} // namespace pegs
