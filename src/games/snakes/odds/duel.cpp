#include "games/snakes/odds/snakes_odds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <set>

namespace pegs::snakes::odds {
namespace {

using Values = std::vector<double>;

constexpr double converged_change = 1e-14;
constexpr int most_sweeps = 3000;
constexpr std::size_t most_trends = 24;

/// The dice are the same at every position, so a block of them is worked out in step, as processors do best.
constexpr std::size_t block_size = 16;
using BlockValues = std::array<double, block_size>;

/// Over these throws, the sum of the best stride's chance.
BlockValues sum_of_best(std::span<const RollKind> kinds, const std::vector<BlockValues>& by_stride) {
    const auto larger = [](double one, double other) { return one > other ? one : other; };
    BlockValues sum{};
    for (const RollKind& kind : kinds) {
        // A throw offers at most each die and their total. With fewer, the last stands in again.
        static_assert(Dice::most == 3);
        const auto option = [&](int place) -> const BlockValues& {
            return nth(by_stride, nth(kind.strides, std::min(place, count_of(kind.strides) - 1)));
        };
        const auto& [one, two, three, four] = std::tie(option(0), option(1), option(2), option(3));
        const double ways = kind.ways;
        BlockValues best{};
        for (std::size_t at = 0; at < block_size; ++at) {
            best[at] = larger(larger(one[at], two[at]), larger(three[at], four[at]));
        }
        for (std::size_t at = 0; at < block_size; ++at) {
            sum[at] += ways * best[at];
        }
    }
    return sum;
}

/// Most throws do the same at every stage of a turn, and need only be weighed once.
bool is_alike_at_every_stage(const MoveTable& table, const RollKind& kind) {
    const auto effect = [](const Step& step) {
        return std::tie(step.to, step.stage, step.again, step.bumps);
    };
    for (int state = 0; state < table.states(); ++state) {
        for (const int stride : kind.strides) {
            if (effect(nth(table.steps(state), stride)) !=
                effect(table.step(state / table.stages(), 0, stride))) {
                return false;
            }
        }
    }
    return true;
}

void at_every_stage(const auto& block, int stages, const auto& work) {
    for (auto at : block) {
        for (at.stage = 0; at.stage < stages; ++at.stage) {
            work(at);
        }
    }
}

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
    const auto squares = mapped(states, [&](int state) { return state / table.stages(); });
    const std::set<int> reached(squares.begin(), squares.end());
    for (const int mine : reached) {
        for (const int theirs : reached) {
            positions_.push_back({mine, theirs});
        }
    }
    // Most moves go forwards, so in this order most of what a position leads to has just been improved.
    std::ranges::stable_sort(positions_, std::greater(), [](Position at) { return at.mine + at.theirs; });
}

template <class Work>
Job<> Duel::each_block(Work work) const {
    const std::size_t cost =
        block_size * to_size(5 * table_.stages() * table_.strides() + count_of(table_.kinds()));
    return in_steps((positions_.size() + block_size - 1) / block_size, cost,
                    [this, work](std::size_t number) {
                        const auto rest = std::span(positions_).subspan(number * block_size);
                        work(rest.first(std::min(block_size, rest.size())));
                    });
}

// Plain sweeps need about as many as a game has turns. So each result is mixed with the earlier ones in
// whatever way would have left the least change (Anderson acceleration).
template <class Improve>
Job<bool> Duel::converge(Values& values, Improve improve) const {
    std::vector<Trend> trends;
    Trend last;
    double done = 0;
    for (int count = 0; count < most_sweeps; ++count) {
        Trend latest{values, values};
        const auto sweep = [&](std::span<const Position> block) { improve(block, latest.result); };
        co_await each_block(sweep);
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
    std::vector<BlockValues> by_stride(table.steps(0).size());
    std::vector<RollKind> kinds = table.kinds();
    const auto is_alike = [&](const RollKind& kind) { return is_alike_at_every_stage(table, kind); };
    const std::span<const RollKind> by_stage(std::stable_partition(kinds.begin(), kinds.end(), is_alike),
                                             kinds.end());
    const auto improve = [&](std::span<const Position> block, Values& wins) {
        BlockValues alike{};
        for (int stage = 0; stage < table.stages(); ++stage) {
            for (std::size_t place = 0; place < block.size(); ++place) {
                auto chances = by_stride.begin();
                for (const Step& step : table.steps(table.state(block[place].mine, stage))) {
                    (*chances++)[place] = duel.chance_after(block[place], step, wins);
                }
            }
            alike = stage == 0
                        ? sum_of_best(std::span(kinds).first(kinds.size() - by_stage.size()), by_stride)
                        : alike;
            const BlockValues rest = sum_of_best(by_stage, by_stride);
            for (std::size_t place = 0; place < block.size(); ++place) {
                nth(wins, duel.index({block[place].mine, block[place].theirs, stage})) =
                    (alike[place] + rest[place]) / table.throws();
            }
        }
    };
    duel.solved_ = co_await duel.converge(duel.wins_, improve).as_part();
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
    std::vector<std::uint16_t> ways(wins_.size() * by_stride.size());
    const auto count_ways = [&](Position at) {
        std::ranges::transform(table_.steps(table_.state(at.mine, at.stage)), by_stride.begin(),
                               [&](const Step& step) { return chance_after(at, step, wins_); });
        for (const RollKind& kind : table_.kinds()) {
            const int best = best_of_kind(kind, [&](int stride) { return nth(by_stride, stride); });
            nth(ways, index(at) * table_.strides() + best) += static_cast<std::uint16_t>(kind.ways);
        }
    };
    const auto count_block = [&](std::span<const Position> block) {
        at_every_stage(block, table_.stages(), count_ways);
    };
    co_await each_block(count_block).as_part(0, 0.3);

    const auto turns_left = [&](std::span<const Position> block, Values& turns) {
        at_every_stage(block, table_.stages(), [&](Position at) {
            int taken = index(at) * table_.strides();
            double sum = 0;
            for (const Step& step : table_.steps(table_.state(at.mine, at.stage))) {
                const double later = step.to == table_.goal() ? 0 : nth(turns, index(after(at, step)));
                sum += nth(ways, taken++) * (later + (step.again ? 0 : 1));
            }
            nth(turns, index(at)) = sum / table_.throws();
        });
    };
    Values turns(wins_.size());
    const bool converged = co_await converge(turns, turns_left).as_part(0.3, 1);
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

} // namespace pegs::snakes::odds
