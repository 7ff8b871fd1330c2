#include "games/snakes/odds/converge.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pegs::snakes::odds {
namespace {

using Values = std::vector<double>;

constexpr double settled_change = 1e-14;
constexpr int most_settling_sweeps = 3000;
constexpr std::size_t most_trends = 24;

/// What a sweep gave, and how far that was from what it was given; or the difference between two of those.
struct Trend {
    Values result;
    Values change;

    void take_away(const Trend& other, double times) {
        for (std::size_t at = 0; at < result.size(); ++at) {
            result[at] -= times * other.result[at];
            change[at] -= times * other.change[at];
        }
    }

    double overlap(const Trend& other) const {
        return std::inner_product(change.begin(), change.end(), other.change.begin(), 0.0);
    }

    /// Takes away all of the change that the trends, which do not overlap each other, can explain.
    void reduce_by(const std::vector<Trend>& trends) {
        for (const Trend& trend : trends) {
            take_away(trend, overlap(trend) / trend.overlap(trend));
        }
    }
};

double largest_size(const Values& values) {
    return std::abs(std::ranges::max(values, {}, [](double value) { return std::abs(value); }));
}

} // namespace

// Plain sweeps need about as many as a game has turns. So each result is mixed with the earlier ones in
// whatever way would have left the least change (Anderson acceleration).
bool converge(Values& values, const Sweep& sweep, const Watch& watch) {
    std::vector<Trend> trends;
    Trend last;
    double done = 0;
    for (int count = 0; count < most_settling_sweeps; ++count) {
        Trend latest{values, values};
        sweep(latest.result);
        std::ranges::transform(latest.result, values, latest.change.begin(), std::minus());
        const double change = largest_size(latest.change) / largest_size(latest.result);
        if (change <= settled_change) {
            values = latest.result;
            return true;
        }
        done = std::max(done, std::log(change) / std::log(settled_change));
        watch.report(done);
        if (trends.size() == most_trends) {
            trends.clear();
        }
        if (count > 0) {
            last.take_away(latest, 1);
            last.reduce_by(trends);
            if (last.overlap(last) > 0) {
                trends.push_back(std::move(last));
            }
        }
        last = latest;
        latest.reduce_by(trends);
        values = std::move(latest.result);
    }
    return false;
}

} // namespace pegs::snakes::odds
