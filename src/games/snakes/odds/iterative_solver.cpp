#include "games/snakes/odds/chain_solver.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace pegs::snakes::odds {
namespace {

/// Gauss-Seidel sweeps, each of which follows a token up the board until it next goes down.
class IterativeSolver final : public ChainSolver {
public:
    explicit IterativeSolver(Chain chain)
        : chain_(std::move(chain)), leaves_(chain_.exits),
          most_sweeps_(static_cast<int>(most_work / (chain_.moves.entries() + least_sweep_work))) {
        for (int state = 0; state < chain_.states(); ++state) {
            for (const auto& move : chain_.moves.row(state)) {
                leaves_[state] += move.to == state ? 0 : move.chance;
            }
        }
    }

    void total(std::vector<double>& costs, const Watch& watch) const override {
        std::vector<Share> shares(costs.size(), Share{.left = 1});
        std::vector<double> sums(costs.size());
        bool settled = false;
        for (int sweep = 0; sweep < most_sweeps_ && !settled; ++sweep) {
            watch.report(static_cast<double>(sweep) / most_sweeps_);
            settled = sweep > 0;
            for (int state = chain_.states() - 1; state >= 0; --state) {
                const Share first{costs[state], chain_.exits[state], 0};
                const Share share = shares[state] = gather(state, sweep == 0 ? first : Share{}, shares);
                sums[state] += share.cost;
                const double guess =
                    sums[state] + (share.exit > 0 ? share.left * share.cost / share.exit : 0);
                const bool steady = share.exit > 0 && agree(guess, costs[state]);
                settled = settled && (steady || share.left < nothing_left || std::isinf(guess));
                costs[state] = guess;
            }
        }
    }

    std::vector<double> stays(int start, const Watch& watch) const override {
        std::vector<double> waiting(leaves_.size());
        std::vector<double> moves(leaves_.size());
        std::vector<double> sums(leaves_.size());
        std::vector<double> guesses(leaves_.size());
        waiting[start] = 1;
        bool settled = false;
        for (int sweep = 0; sweep < most_sweeps_ && !settled; ++sweep) {
            watch.report(static_cast<double>(sweep) / most_sweeps_);
            const double exit = carry_up(waiting, moves);
            const double left = std::accumulate(waiting.begin(), waiting.end(), 0.0);
            settled = exit > 0 || left == 0;
            for (int state = 0; state < chain_.states(); ++state) {
                sums[state] += moves[state];
                const double guess = sums[state] + (exit > 0 ? moves[state] * left / exit : 0);
                settled = settled && agree(guess, guesses[state]);
                guesses[state] = guess;
            }
        }
        return guesses;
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

    static bool agree(double one, double other) { return std::abs(one - other) <= 1e-13 * one; }

    Share gather(int state, Share sum, const std::vector<Share>& shares) const {
        if (leaves_[state] == 0) {
            return {std::numeric_limits<double>::infinity(), 0, 0};
        }
        for (const auto& move : chain_.moves.row(state)) {
            if (move.to != state) {
                sum.cost += move.chance * shares[move.to].cost;
                sum.exit += move.chance * shares[move.to].exit;
                sum.left += move.chance * shares[move.to].left;
            }
        }
        if (std::isinf(sum.cost)) {
            return {sum.cost, 0, 0};
        }
        return {sum.cost / leaves_[state], sum.exit / leaves_[state], sum.left / leaves_[state]};
    }

    /// One sweep forwards. Sets the moves made from each state, and returns the chance that exits.
    double carry_up(std::vector<double>& waiting, std::vector<double>& moves) const {
        double exit = 0;
        for (int state = 0; state < chain_.states(); ++state) {
            moves[state] = waiting[state] > 0 ? waiting[state] / leaves_[state] : 0;
            for (const auto& move : chain_.moves.row(state)) {
                waiting[move.to] += moves[state] * move.chance;
            }
            waiting[state] = 0;
            exit += moves[state] * chain_.exits[state];
        }
        return exit;
    }

    Chain chain_;
    std::vector<double> leaves_; ///< Each state's chance not to stay put.
    int most_sweeps_;
};

} // namespace

std::unique_ptr<ChainSolver> solve_iteratively(Chain chain) {
    return std::make_unique<IterativeSolver>(std::move(chain));
}

} // namespace pegs::snakes::odds
