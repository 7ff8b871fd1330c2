#include "games/snakes/odds/snakes_odds.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pegs::snakes::odds {
namespace {

using Values = std::vector<double>;

constexpr double converged_change = 1e-14;
constexpr int most_sweeps = 3000;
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

/// Chances closer than this are equal but for rounding, and the longer stride is taken.
constexpr double duel_tie = 1e-12;

std::vector<int> reachable_states(const MoveTable& table) {
    std::vector<int> states{table.state(table.start(), 0)};
    std::vector<bool> seen(to_size(table.states()));
    nth(seen, states.front()) = true;
    for (std::size_t next = 0; next < states.size(); ++next) {
        for (const Step& step : table.steps(states[next])) {
            if (step.to != table.goal() && !nth(seen, table.state_after(step))) {
                nth(seen, table.state_after(step)) = true;
                states.push_back(table.state_after(step));
            }
        }
    }
    return states;
}

template <class Chance>
int best_of_kind(const RollKind& kind, const Chance& chance_by) {
    int best = 0;
    double best_chance = -1;
    for (const int stride : kind.strides) {
        if (const double chance = chance_by(stride); chance > best_chance + duel_tie) {
            best = stride;
            best_chance = chance;
        }
    }
    return best;
}

} // namespace

Duel::Duel(const MoveTable& table)
    : table_(table), wins_(to_size(table.states()) * to_size(table.goal()), 0.5) {
    const std::vector<int> states = reachable_states(table);
    for (const int mine : states) {
        for (const int theirs : states) {
            if (theirs % table.stages() == 0) {
                positions_.push_back({mine / table.stages(), theirs / table.stages(), mine % table.stages()});
            }
        }
    }
    // Most moves go forwards, so in this order most of what a position leads to has just been improved.
    std::ranges::stable_sort(positions_, std::greater(), [](Position at) { return at.mine + at.theirs; });
}

template <class Work>
Job<> Duel::each_position(Work work) const {
    return in_steps(positions_.size(), 5 * (table_.steps(0).size() + table_.kinds().size()), work);
}

// Plain sweeps need about as many as a game has turns. So each result is mixed with the earlier ones in
// whatever way would have left the least change (Anderson acceleration).
template <class Improve>
Job<bool> Duel::converge(Values& values, Improve improved) const {
    std::vector<Trend> trends;
    Trend last;
    double done = 0;
    for (int count = 0; count < most_sweeps; ++count) {
        Trend latest{values, values};
        const auto improve = [&](std::size_t number) {
            nth(latest.result, index(positions_[number])) = improved(number, latest.result);
        };
        co_await each_position(improve);
        std::ranges::transform(latest.result, values, latest.change.begin(), std::minus());
        const double change = largest_size(latest.change) / largest_size(latest.result);
        if (change <= converged_change) {
            values = latest.result;
            co_return true;
        }
        done = std::max(done, std::log(change) / std::log(converged_change));
        co_yield done;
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
        co_yield done;
        last = latest;
        latest.reduce_by(trends);
        values = std::move(latest.result);
    }
    co_return false;
}

Job<Duel> Duel::solve(const MoveTable& table) {
    Duel duel(table);
    Values by_stride(table.steps(0).size());
    const auto chance = [&](std::size_t number, const Values& wins) {
        duel.rate_strides(duel.positions_[number], wins, by_stride);
        double sum = 0;
        for (const RollKind& kind : table.kinds()) {
            double best = nth(by_stride, kind.strides.front());
            for (const int stride : kind.strides) {
                best = std::max(best, nth(by_stride, stride));
            }
            sum += kind.ways * best;
        }
        return sum / table.throws();
    };
    duel.solved_ = co_await duel.converge(duel.wins_, chance).as_part();
    for (double& win : duel.wins_) {
        win = std::clamp(win, 0.0, 1.0);
    }
    co_return duel;
}

int Duel::best_stride(int mine, int theirs, int stage, int kind) const {
    return best_of_kind(nth(table_.kinds(), kind), [&](int stride) {
        return chance_after({mine, theirs, stage}, table_.step(mine, stage, stride), wins_);
    });
}

Job<std::optional<double>> Duel::expected_rounds() const {
    Values by_stride(table_.steps(0).size());
    // By position and stride, with how many of the throws best play takes it.
    std::vector<std::uint16_t> ways(positions_.size() * by_stride.size());
    const auto count_ways = [&](std::size_t number) {
        rate_strides(positions_[number], wins_, by_stride);
        for (const RollKind& kind : table_.kinds()) {
            const int best = best_of_kind(kind, [&](int stride) { return nth(by_stride, stride); });
            ways[number * by_stride.size() + to_size(best)] += static_cast<std::uint16_t>(kind.ways);
        }
    };
    co_await each_position(count_ways);

    const auto turns_left = [&](std::size_t number, const Values& turns) {
        const Position at = positions_[number];
        std::size_t taken = number * by_stride.size();
        double sum = 0;
        for (const Step& step : table_.steps(table_.state(at.mine, at.stage))) {
            const double later = step.to == table_.goal() ? 0 : nth(turns, index(after(at, step)));
            sum += ways[taken++] * (later + (step.again ? 0 : 1));
        }
        return sum / table_.throws();
    };
    Values turns(wins_.size());
    const bool converged = co_await converge(turns, turns_left).as_part();
    if (!converged) {
        co_return std::nullopt;
    }
    // A round is two turns, but the last has only one if the first player wins.
    const int start = index({table_.start(), table_.start(), 0});
    co_return (nth(turns, start) + nth(wins_, start)) / 2;
}

Duel::Position Duel::after(Position at, const Step& step) const {
    const int theirs = step.bumps && step.to == at.theirs ? table_.start() : at.theirs;
    return step.again ? Position{step.to, theirs, step.stage} : Position{theirs, step.to, 0};
}

double Duel::chance_after(Position at, const Step& step, const std::vector<double>& wins) const {
    if (step.to == table_.goal()) {
        return 1;
    }
    const double next = nth(wins, index(after(at, step)));
    return step.again ? next : 1 - next;
}

void Duel::rate_strides(Position at, const std::vector<double>& wins, std::vector<double>& by_stride) const {
    std::ranges::transform(table_.steps(table_.state(at.mine, at.stage)), by_stride.begin(),
                           [&](const Step& step) { return chance_after(at, step, wins); });
}

} // namespace pegs::snakes::odds
