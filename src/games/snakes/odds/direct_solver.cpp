#include "games/snakes/odds/chain_solver.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace pegs::snakes::odds {
namespace {

/// State elimination after Grassmann, Taksar and Heyman. States go from the highest down, and each move into
/// a removed state is replaced by the ways on from there.
class DirectSolver final : public ChainSolver {
public:
    /// False if it outgrew its room.
    bool remove_all(const Chain& chain, std::size_t most_entries, const Watch& watch) {
        constexpr std::size_t work_per_entry = 50;
        constexpr int states_per_report = 64;
        last_ = chain.states() - 1;
        tries_.resize(chain.exits.size());
        exits_ = chain.exits;
        std::vector<double> row(chain.exits.size());
        for (int state = last_; state >= 0; --state) {
            if (state % states_per_report == 0) {
                watch.report(1 - static_cast<double>(state) / chain.states());
            }
            remove(state, chain.moves.row(state), row);
            if (up_.entries() + down_.entries() > most_entries || work_ > most_entries * work_per_entry) {
                return false;
            }
        }
        return true;
    }

    void total(std::vector<double>& costs, const Watch& /*watch*/) const override {
        for (int state = last_; state >= 0; --state) {
            const double cost = costs[state] + up_.weigh(last_ - state, costs);
            costs[state] = tries_[state] == endless ? endless : cost * tries_[state];
        }
        for (int state = 0; state <= last_; ++state) {
            costs[state] += down_.weigh(last_ - state, costs);
        }
    }

    std::vector<double> stays(int start, const Watch& /*watch*/) const override {
        std::vector<double> counts(tries_.size());
        counts[start] = 1;
        for (int state = start; state >= 0; --state) {
            spread(down_.row(last_ - state), counts[state], counts);
        }
        for (int state = 0; state <= last_; ++state) {
            if (counts[state] > 0) {
                counts[state] *= tries_[state];
                spread(up_.row(last_ - state), counts[state], counts);
            }
        }
        return counts;
    }

private:
    static constexpr double endless = std::numeric_limits<double>::infinity();

    static void spread(std::span<const SparseRows::Entry> moves, double weight, std::vector<double>& into) {
        for (const auto& move : moves) {
            into[move.to] += weight * move.chance;
        }
    }

    /// `row` is scratch space, all zero before and after.
    void remove(int state, std::span<const SparseRows::Entry> moves, std::vector<double>& row) {
        int lowest = state;
        int highest = state;
        for (const auto& move : moves) {
            row[move.to] += move.chance;
            lowest = std::min(lowest, move.to);
            highest = std::max(highest, move.to);
        }
        for (int above = highest; above > state; --above) {
            if (row[above] > 0) {
                const double chance = std::exchange(row[above], 0);
                const auto onward = down_.row(last_ - above);
                up_.add(above, chance);
                spread(onward, chance, row);
                exits_[state] += chance * exits_[above];
                lowest = onward.empty() ? lowest : std::min(lowest, onward.front().to);
                work_ += onward.size();
            }
        }
        up_.end_row();
        row[state] = 0;
        keep_ways_down(state, lowest, row);
    }

    void keep_ways_down(int state, int lowest, std::vector<double>& row) {
        // Added up, because 1 minus the chance of coming back could round to nothing.
        const double leaves = std::accumulate(row.begin() + lowest, row.begin() + state, exits_[state]);
        for (int below = lowest; below < state; ++below) {
            if (row[below] > 0) {
                down_.add(below, std::exchange(row[below], 0) / leaves);
            }
        }
        down_.end_row();
        tries_[state] = leaves > 0 ? 1 / leaves : endless;
        exits_[state] = leaves > 0 ? exits_[state] / leaves : 1;
    }

    int last_ = 0;
    std::size_t work_ = 0;
    SparseRows up_;             ///< The removed states that each state leads through; the last state first.
    SparseRows down_;           ///< The first lower state that it then comes to, in rising order.
    std::vector<double> exits_; ///< Its chance to exit before it comes to a lower state.
    std::vector<double> tries_; ///< The moves made from it until either happens.
};

} // namespace

std::unique_ptr<ChainSolver> solve_directly(const Chain& chain, std::size_t most_entries,
                                            const Watch& watch) {
    auto solver = std::make_unique<DirectSolver>();
    return solver->remove_all(chain, most_entries, watch) ? std::move(solver) : nullptr;
}

} // namespace pegs::snakes::odds
