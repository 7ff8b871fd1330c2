#pragma once

#include "draw/drawing.hpp"

namespace pegs::elimination::art {

using namespace draw;

enum class PegKind { this_roll, earlier };

// These are centred on the origin and carry no number.

/// Radius 41.
Drawing hole();
/// Radius 32.
Drawing peg(PegKind kind);
/// A yellow disc of radius 42, for a term of a sum.
Drawing counter();
/// A dashed white disc of radius 41, for a term that is still missing.
Drawing blank_counter();

/// A thick slab with an engraved border and no holes yet, from the origin to (w, h).
Drawing pegboard(double w, double h);

/// A short pegboard and two dice, 440 by 200, centred on the origin.
Drawing elimination_illustration();

} // namespace pegs::elimination::art
