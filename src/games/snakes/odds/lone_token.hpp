#pragma once

#include "base/job.hpp"
#include "games/snakes/odds/chain.hpp"
#include "games/snakes/odds/move_table.hpp"

namespace pegs::snakes::odds {

/// One token with the board to itself, as a Markov chain. Given a choice, it plays for the fewest turns.
class LoneToken {
public:
    /// The rules must have no obstacle.
    static Job<LoneToken> solve(Rules rules);

    const MoveTable& table() const { return table_; }
    /// The stride to take with a roll of this kind.
    int best_stride(int square, int stage, int kind) const {
        const std::size_t row = table_.state(square, stage) * table_.kinds().size();
        return table_.kinds()[kind].strides[picks_.empty() ? 0 : picks_[row + kind]];
    }

    /// From the start. The first is infinite or huge for a board that is all but impossible.
    double expected_turns() const;
    double expected_rolls() const;
    int fewest_rolls() const;
    /// Counting the turn under way; 0 on the last square.
    double expected_turns(int square, int stage) const;
    /// By square, from 0: how often in a game a move is expected to land on it, or a jump to end there.
    std::vector<double> visits() const;

    /// The chance that a roll made in a state is moved by each stride.
    void stride_chances(int state, std::vector<double>& chances) const;

private:
    explicit LoneToken(MoveTable table) : table_(std::move(table)) {}

    Job<Chain> roll_chain(std::vector<double>& turn_ends) const;
    /// Takes the stride that leaves the least to do, by state. False if no pick changed.
    Job<bool> improve_picks(const std::vector<double>& to_do, double turn_cost);

    MoveTable table_;
    std::vector<std::uint8_t> picks_; ///< By state and kind; empty if there is never a choice.
    std::vector<double> turns_;       ///< Expected, by state.
    std::vector<double> stays_;       ///< The rolls that a game is expected to make in each state.
    int fewest_rolls_ = 0;
};

} // namespace pegs::snakes::odds
