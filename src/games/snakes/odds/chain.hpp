#pragma once

#include "base/job.hpp"
#include "base/lists.hpp"

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace pegs::snakes::odds {

/// A matrix that keeps only what is not zero, built row by row.
class SparseRows {
public:
    /// A chance to go to a state.
    struct Entry {
        int to = 0;
        double chance = 0;
    };

    /// Two in a row that lead to the same state become one.
    void add(int to, double chance) {
        if (entries_.size() > ends_.back() && entries_.back().to == to) {
            entries_.back().chance += chance;
        } else {
            entries_.push_back({to, chance});
        }
    }
    void reserve(std::size_t entries) { entries_.reserve(entries); }
    void end_row() { ends_.push_back(entries_.size()); }
    std::size_t entries() const { return entries_.size(); }

    std::span<const Entry> row(int number) const {
        return {entries_.data() + nth(ends_, number), entries_.data() + nth(ends_, number + 1)};
    }

    /// The sum of a row's chances, each times the value of where it leads.
    double weigh(int number, const std::vector<double>& values) const {
        double sum = 0;
        for (const Entry& entry : row(number)) {
            sum += entry.chance * nth(values, entry.to);
        }
        return sum;
    }

private:
    std::vector<Entry> entries_;
    std::vector<std::size_t> ends_{0};
};

/// A Markov chain with a way out. Each state's moves and its exit add up to 1.
struct Chain {
    SparseRows moves;
    std::vector<double> exits;

    int states() const { return count_of(exits); }
};

/// Sums over all the ways through a chain, however long. No solver ever subtracts one chance from another,
/// so an exit of 1e-30 is not lost to rounding.
class ChainSolver {
public:
    virtual ~ChainSolver() = default;

    /// Turns the cost of one move from each state into the expected cost of all the moves until the exit.
    /// That is infinite for a state that may never get there.
    virtual Job<> total(std::vector<double>& costs) const = 0;
    /// How many moves are expected to be made from each state.
    virtual Job<std::vector<double>> stays(int start) const = 0;
};

/// Solves directly, by taking out one state after another. Null if that needs more than `most_entries`.
/// Ways through the chain whose chance is `negligible` are left out, which can save most of the room.
Job<std::unique_ptr<ChainSolver>> solve_directly(const Chain& chain, std::size_t most_entries,
                                                 double negligible = 0);

/// For a chain too tangled for that. The same tangle makes a token soon forget where it began, after which
/// every sweep is the last one scaled down, and the rest are summed as a geometric series.
std::unique_ptr<ChainSolver> solve_iteratively(Chain chain);

} // namespace pegs::snakes::odds
