#pragma once

#include "art/board/plan.hpp"
#include "art/outline.hpp"

namespace pegs::art {

/// A board's ladders with its snakes over them, in the coordinates of its layout.
Drawing jumps_drawing(const BoardPlan& plan, Style style = Style::colour);

/// A jump between two different squares, drawn at once with no search for its route.
Drawing jump_sketch(const BoardLayout& layout, snakes::Jump jump);

} // namespace pegs::art
