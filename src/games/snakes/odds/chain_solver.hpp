#pragma once

#include "base/watch.hpp"
#include "games/snakes/odds/chain.hpp"

#include <memory>

namespace pegs::snakes::odds {

/// Sums over all the ways through a chain, however long. No solver ever subtracts one chance from another,
/// so an exit of 1e-30 is not lost to rounding.
class ChainSolver {
public:
    virtual ~ChainSolver() = default;

    /// Turns the cost of one move from each state into the expected cost of all the moves until the exit.
    /// That is infinite for a state that may never get there.
    virtual void total(std::vector<double>& costs, const Watch& watch) const = 0;
    /// How many moves are expected to be made from each state.
    virtual std::vector<double> stays(int start, const Watch& watch) const = 0;
};

/// Solves directly, by taking out one state after another. Null if that needs more than `most_entries`.
std::unique_ptr<ChainSolver> solve_directly(const Chain& chain, std::size_t most_entries, const Watch& watch);

/// For a chain too tangled for removal. The same tangle makes a token soon forget where it began, after which
/// every sweep is the last one scaled down, and the rest are summed as a geometric series.
std::unique_ptr<ChainSolver> solve_iteratively(Chain chain);

} // namespace pegs::snakes::odds
