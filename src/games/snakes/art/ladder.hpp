#pragma once

#include "draw/drawing.hpp"

namespace pegs::snakes::art {

/// A wooden ladder about 30 wide, with its shadow. The rails reach 10 past each point.
Drawing ladder(Point foot, Point top);
Drawing ladder_outline(Point foot, Point top);

} // namespace pegs::snakes::art
