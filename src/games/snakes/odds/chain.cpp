#include "games/snakes/odds/chain.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace pegs::snakes::odds {
namespace {

void spread(std::span<const SparseRows::Entry> moves, double weight, std::vector<double>& into) {
    for (const auto& move : moves) {
        nth(into, move.to) += weight * move.chance;
    }
}

/// State reduction after Grassmann, Taksar and Heyman. States go from the highest down, and each move into
/// a removed state is replaced by the ways on from there.
class DirectSolver final : public ChainSolver {
public:
    DirectSolver(const Chain& chain, double negligible)
        : last_(chain.states() - 1), negligible_(negligible), exits_(chain.exits), tries_(exits_.size()) {}

    /// False if it outgrew its room.
    Job<bool> remove_all(const Chain& chain, std::size_t most_entries) {
        constexpr std::size_t work_per_entry = 50;
        constexpr std::size_t work_per_step = 500'000;
        std::size_t next_pause = work_per_step;
        std::vector<double> row(chain.exits.size());
        for (int state = last_; state >= 0; --state) {
            remove(state, chain.moves.row(state), row);
            if (up_.entries() + down_.entries() > most_entries || work_ > most_entries * work_per_entry) {
                co_return false;
            }
            if (work_ > next_pause) {
                next_pause = work_ + work_per_step;
                co_yield 1 - static_cast<double>(state) / chain.states();
            }
        }
        co_return true;
    }

    Job<> total(std::vector<double>& costs) const override { co_return add_up(costs); }
    Job<std::vector<double>> stays(int start) const override { co_return count_stays(start); }

private:
    static constexpr double endless = std::numeric_limits<double>::infinity();

    void add_up(std::vector<double>& costs) const {
        for (int state = last_; state >= 0; --state) {
            const double cost = nth(costs, state) + up_.weigh(last_ - state, costs);
            nth(costs, state) = nth(tries_, state) == endless ? endless : cost * nth(tries_, state);
        }
        for (int state = 0; state <= last_; ++state) {
            nth(costs, state) += down_.weigh(last_ - state, costs);
        }
    }

    std::vector<double> count_stays(int start) const {
        std::vector<double> counts(tries_.size());
        nth(counts, start) = 1;
        for (int state = start; state >= 0; --state) {
            spread(down_.row(last_ - state), nth(counts, state), counts);
        }
        for (int state = 0; state <= last_; ++state) {
            if (nth(counts, state) > 0) {
                nth(counts, state) *= nth(tries_, state);
                spread(up_.row(last_ - state), nth(counts, state), counts);
            }
        }
        return counts;
    }

    /// `row` is scratch space, all zero before and after.
    void remove(int state, std::span<const SparseRows::Entry> moves, std::vector<double>& row) {
        int lowest = state;
        int highest = state;
        for (const auto& move : moves) {
            nth(row, move.to) += move.chance;
            lowest = std::min(lowest, move.to);
            highest = std::max(highest, move.to);
        }
        for (int above = highest; above > state; --above) {
            if (const double chance = std::exchange(nth(row, above), 0); chance > negligible_) {
                const auto onward = down_.row(last_ - above);
                up_.add(above, chance);
                spread(onward, chance, row);
                nth(exits_, state) += chance * nth(exits_, above);
                lowest = onward.empty() ? lowest : std::min(lowest, onward.front().to);
                work_ += onward.size();
            }
        }
        up_.end_row();
        nth(row, state) = 0;
        keep_ways_down(state, lowest, row);
        work_ += to_size(highest - lowest) + moves.size();
    }

    void keep_ways_down(int state, int lowest, std::vector<double>& row) {
        // Added up, because 1 minus the chance of coming back could round to nothing.
        double leaves = nth(exits_, state);
        ways_down_.clear();
        for (int below = lowest; below < state; ++below) {
            if (nth(row, below) > 0) {
                ways_down_.push_back({below, std::exchange(nth(row, below), 0)});
                leaves += ways_down_.back().chance;
            }
        }
        for (const auto& way : ways_down_) {
            if (way.chance > negligible_ * leaves) {
                down_.add(way.to, way.chance / leaves);
            }
        }
        down_.end_row();
        nth(tries_, state) = leaves > 0 ? 1 / leaves : endless;
        nth(exits_, state) = leaves > 0 ? nth(exits_, state) / leaves : 1;
    }

    int last_;
    double negligible_;
    std::size_t work_ = 0;
    SparseRows up_;             ///< The removed states that each state leads through; the last state first.
    SparseRows down_;           ///< The first lower state that it then comes to, in rising order.
    std::vector<double> exits_; ///< Its chance to exit before it comes to a lower state.
    std::vector<double> tries_; ///< The moves made from it until either happens.
    std::vector<SparseRows::Entry> ways_down_; ///< Scratch space.
};

/// Gauss-Seidel sweeps, each of which follows a token up the board until it next goes down.
class IterativeSolver final : public ChainSolver {
public:
    explicit IterativeSolver(Chain chain)
        : chain_(std::move(chain)), leaves_(chain_.exits),
          most_sweeps_(static_cast<int>(most_work / (chain_.moves.entries() + least_sweep_work))) {
        for (int state = 0; state < chain_.states(); ++state) {
            for (const auto& move : chain_.moves.row(state)) {
                nth(leaves_, state) += move.to == state ? 0 : move.chance;
            }
        }
    }

    Job<> total(std::vector<double>& costs) const override {
        std::vector<Share> shares(costs.size(), Share{.left = 1});
        std::vector<double> sums(costs.size());
        for (int sweep = 0; sweep < most_sweeps_ && !improve_costs(sweep == 0, shares, sums, costs);
             ++sweep) {
            co_yield done_after(sweep);
        }
    }

    Job<std::vector<double>> stays(int start) const override {
        std::vector<double> waiting(leaves_.size());
        std::vector<double> sums(leaves_.size());
        std::vector<double> guesses(leaves_.size());
        nth(waiting, start) = 1;
        for (int sweep = 0; sweep < most_sweeps_ && !improve_stays(waiting, sums, guesses); ++sweep) {
            co_yield done_after(sweep);
        }
        co_return guesses;
    }

private:
    static constexpr std::size_t most_work = 4'000'000'000;
    static constexpr std::size_t least_sweep_work = 10'000;
    static constexpr double nothing_left = 1e-17;

    /// Of a token from one state: what it pays in the latest sweep, and its chances to exit in it and to
    /// outlast it.
    struct Share {
        double cost = 0;
        double exit = 0;
        double left = 0;
    };

    /// Few chains need more than some dozens of sweeps.
    static double done_after(int sweeps) { return sweeps / (sweeps + 30.0); }
    static bool agree(double one, double other) { return std::abs(one - other) <= 1e-13 * one; }

    Share gather(int state, Share sum, const std::vector<Share>& shares) const {
        if (nth(leaves_, state) == 0) {
            return {std::numeric_limits<double>::infinity(), 0, 0};
        }
        for (const auto& move : chain_.moves.row(state)) {
            if (move.to != state) {
                sum.cost += move.chance * nth(shares, move.to).cost;
                sum.exit += move.chance * nth(shares, move.to).exit;
                sum.left += move.chance * nth(shares, move.to).left;
            }
        }
        if (std::isinf(sum.cost)) {
            return {sum.cost, 0, 0};
        }
        return {sum.cost / nth(leaves_, state), sum.exit / nth(leaves_, state),
                sum.left / nth(leaves_, state)};
    }

    /// One sweep backwards. Returns whether the costs have converged.
    bool improve_costs(bool first, std::vector<Share>& shares, std::vector<double>& sums,
                       std::vector<double>& costs) const {
        bool converged = !first;
        for (int state = chain_.states() - 1; state >= 0; --state) {
            const Share own = first ? Share{nth(costs, state), nth(chain_.exits, state), 0} : Share{};
            const Share share = nth(shares, state) = gather(state, own, shares);
            nth(sums, state) += share.cost;
            const double guess =
                nth(sums, state) + (share.exit > 0 ? share.left * share.cost / share.exit : 0);
            const bool steady = share.exit > 0 && agree(guess, nth(costs, state));
            converged = converged && (steady || share.left < nothing_left || std::isinf(guess));
            nth(costs, state) = guess;
        }
        return converged;
    }

    /// One sweep forwards. Returns whether the guesses have converged.
    bool improve_stays(std::vector<double>& waiting, std::vector<double>& sums,
                       std::vector<double>& guesses) const {
        std::vector<double> moves(leaves_.size());
        double exit = 0;
        for (int state = 0; state < chain_.states(); ++state) {
            nth(moves, state) = nth(waiting, state) > 0 ? nth(waiting, state) / nth(leaves_, state) : 0;
            spread(chain_.moves.row(state), nth(moves, state), waiting);
            nth(waiting, state) = 0;
            exit += nth(moves, state) * nth(chain_.exits, state);
        }
        const double left = std::accumulate(waiting.begin(), waiting.end(), 0.0);
        bool converged = exit > 0 || left == 0;
        for (int state = 0; state < chain_.states(); ++state) {
            nth(sums, state) += nth(moves, state);
            const double guess = nth(sums, state) + (exit > 0 ? nth(moves, state) * left / exit : 0);
            converged = converged && agree(guess, nth(guesses, state));
            nth(guesses, state) = guess;
        }
        return converged;
    }

    Chain chain_;
    std::vector<double> leaves_; ///< Each state's chance not to stay put.
    int most_sweeps_;
};

} // namespace

Job<std::unique_ptr<ChainSolver>> solve_directly(const Chain& chain, std::size_t most_entries,
                                                 double negligible) {
    auto solver = std::make_unique<DirectSolver>(chain, negligible);
    const bool fitted = co_await solver->remove_all(chain, most_entries).as_part();
    co_return fitted ? std::move(solver) : nullptr;
}

std::unique_ptr<ChainSolver> solve_iteratively(Chain chain) {
    return std::make_unique<IterativeSolver>(std::move(chain));
}

} // namespace pegs::snakes::odds
