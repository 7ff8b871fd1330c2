#pragma once

#include "art/drawing.hpp"

namespace pegs::art {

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

// The top faces of these run from the origin to (w, h).

/// Felt in a maple rim, for the dice.
Drawing tray(double w, double h);
/// A thick slab with an engraved border and no holes yet.
Drawing pegboard(double w, double h);

} // namespace pegs::art
