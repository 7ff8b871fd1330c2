#pragma once

#include "rules/snakes/rules.hpp"

namespace pegs::snakes {

/// Where a lone token can and cannot get to. Every list is in rising order.
struct Reach {
    /// Squares that it can rest on but never finish from.
    std::vector<int> traps;
    /// Jumps that no move ever takes.
    std::vector<Jump> idle_jumps;
    /// The highest square that it can rest on.
    int furthest = 0;
};

/// The dice must fit the board.
Reach reach(const Rules& rules);

/// The jumps that end where another starts. They look as if they chain, and do not.
std::vector<Jump> chains(const Board& board);

} // namespace pegs::snakes
