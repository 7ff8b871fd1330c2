#pragma once

#include "odds/snakes/move_table.hpp"
#include "odds/watch.hpp"

namespace pegs::odds {

/// One token with the board to itself, as a Markov chain. Given a choice, it plays for the fewest turns.
class LoneToken {
public:
    /// The rules must have no obstacle.
    explicit LoneToken(const snakes::Rules& rules, const Watch& watch = {});

    const MoveTable& table() const;
    /// The stride to take with a roll of this kind.
    int best_stride(int square, int stage, int kind) const;

    /// From the start. The first is infinite or huge for a board that is all but impossible.
    double expected_turns() const;
    double expected_rolls() const;
    int fewest_rolls() const;
    /// Counting the turn under way; 0 on the last square.
    double expected_turns(int square, int stage) const;
    /// By square, from 0: how often in a game a move is expected to land on it, or a jump to end there.
    std::vector<double> visits() const;
};

} // namespace pegs::odds
