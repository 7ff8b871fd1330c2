#include "store/history/fairness.hpp"

#include <algorithm>
#include <cmath>
#include <map>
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
    std::vector<double> expected(to_size(dice.largest_total() - dice.count + 1));
    for (const Roll& each : rolls) {
        nth(expected, each.total() - dice.count) += static_cast<double>(throws);
    }
    for (double& count : expected) {
        count /= static_cast<double>(rolls.size());
    }
    return expected;
}

using GamesBySeed = std::map<Seed, std::vector<const store::Summary*>>;

long dice_thrown(const store::Summary& game, bool computers) {
    long thrown = 0;
    for (const store::SeatSummary& seat : game.seats) {
        if (seat.seat.is_computer() == computers) {
            thrown = std::accumulate(seat.faces.begin(), seat.faces.end(), thrown);
        }
    }
    return thrown;
}

void add_counts(std::vector<long>& sums, const std::vector<int>& counts, std::size_t first) {
    for (std::size_t place = 0; place < sums.size() && first + place < counts.size(); ++place) {
        sums[place] += counts[first + place];
    }
}

SideThrows side_throws(Dice dice, const GamesBySeed& games, bool computers) {
    std::vector<long> faces(to_size(dice.sides));
    std::vector<long> totals(to_size(dice.largest_total() - dice.count + 1));
    const auto thrown = [computers](const store::Summary* game) { return dice_thrown(*game, computers); };
    for (const auto& [seed, alike] : games) {
        const store::Summary* game = std::ranges::max(alike, {}, thrown);
        for (const store::SeatSummary& seat : game->seats) {
            if (seat.seat.is_computer() == computers) {
                add_counts(faces, seat.faces, 0);
                add_counts(totals, seat.totals, to_size(dice.count));
            }
        }
    }
    return {judge_fairness({1, dice.sides}, std::move(faces)), judge_fairness(dice, std::move(totals))};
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
    result.throws_needed = std::max(fewest_throws, fewest_in_pool * count_of(result.seen));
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

std::vector<DiceTally> tally_dice(std::span<const store::Summary> finished,
                                  std::span<const store::Summary> under_way) {
    std::map<std::pair<int, int>, GamesBySeed> kinds;
    for (const std::span<const store::Summary> games : {finished, under_way}) {
        for (const store::Summary& game : games) {
            if (game.standing == store::Standing::fair &&
                dice_thrown(game, false) + dice_thrown(game, true) > 0) {
                kinds[{game.dice.count, game.dice.sides}][game.seed].push_back(&game);
            }
        }
    }
    std::vector<DiceTally> tallies;
    tallies.reserve(kinds.size());
    for (const auto& [kind, games] : kinds) {
        const Dice dice{kind.first, kind.second};
        tallies.push_back(
            {dice, count_of(games), side_throws(dice, games, false), side_throws(dice, games, true)});
    }
    std::ranges::stable_sort(tallies, std::greater(), &DiceTally::games);
    return tallies;
}

} // namespace pegs
