#pragma once

#include "odds/snakes/lone_token.hpp"

namespace pegs::odds {

/// Two players who bump or choose, and so cannot be solved one at a time. Each plays to win.
class Duel {
public:
    static constexpr int most_squares = 144;

    explicit Duel(const LoneToken& lone, const Watch& watch = {});

    /// Of the player about to roll.
    double win_chance(int mine, int theirs, int stage) const;
    int best_stride(int mine, int theirs, int stage, int kind) const;
    /// From the start. It costs a second solve.
    double expected_rounds(const Watch& watch = {}) const;
};

} // namespace pegs::odds
