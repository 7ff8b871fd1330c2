#pragma once

#include "draw/drawing.hpp"

namespace pegs::draw {

/// A die about 80 wide, centred on the origin and turned clockwise. Its bounds are the same at every angle.
/// Up to six sides it shows pips; with more it is a polyhedron with a label.
/// Throws std::out_of_range unless 1 <= face <= sides.
Drawing die(int face, int sides, double degrees);

} // namespace pegs::draw
