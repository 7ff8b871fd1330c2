#pragma once

#include "rules/elimination/pegboard.hpp"

namespace pegs::elimination {

/// Whether Guard declines this peg: it is legal, but no way to finish the roll has it.
bool guard_declines(const Pegboard& board, int hole);

} // namespace pegs::elimination
