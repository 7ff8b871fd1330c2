#pragma once

#include "art/board/plan.hpp"
#include "art/drawing.hpp"

namespace pegs::art {

/// A board's ladders with its snakes over them, in the coordinates of its layout.
Drawing jumps_drawing(const BoardPlan& plan);

} // namespace pegs::art
