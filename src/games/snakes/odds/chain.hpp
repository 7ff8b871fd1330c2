#pragma once

#include <cstddef>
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

    void add(int to, double chance) { entries_.push_back({to, chance}); }
    void end_row() { ends_.push_back(entries_.size()); }
    std::size_t entries() const { return entries_.size(); }

    std::span<const Entry> row(int number) const {
        return {entries_.data() + ends_[number], entries_.data() + ends_[number + 1]};
    }

    /// The sum of a row's chances, each times the value of where it leads.
    double weigh(int number, const std::vector<double>& values) const {
        double sum = 0;
        for (const Entry& entry : row(number)) {
            sum += entry.chance * values[entry.to];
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

    int states() const { return static_cast<int>(exits.size()); }
};

} // namespace pegs::snakes::odds
