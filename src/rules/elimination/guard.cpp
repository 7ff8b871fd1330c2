#include "rules/elimination/guard.hpp"

#include <algorithm>

namespace pegs::elimination {

bool guard_declines(const Pegboard& board, int hole) {
    // A board that takes pegs always has a way left, so some other peg would do.
    return !board.check(Pick{hole}) &&
           std::ranges::none_of(board.ways(), [hole](Holes way) { return way.has(hole); });
}

} // namespace pegs::elimination
