#pragma once

#include "draw/drawing.hpp"

namespace pegs::draw {

constexpr int confetti_kinds = 12;

// All are centred on the origin.

/// A scrap of paper about 16 across. Any `kind` will do: they repeat after `confetti_kinds`.
Drawing confetti(int kind, double degrees);
/// A gold cup about 120 high.
Drawing trophy();
/// A soft golden sunburst to stand behind a winner.
Drawing rays(double radius);

} // namespace pegs::draw
