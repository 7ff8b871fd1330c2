#pragma once

#include "table/art/sets.hpp"

namespace pegs::elimination::art {

using namespace draw;

enum class PegKind { this_roll, earlier };

// These are centred on the origin and carry no number.

constexpr double hole_radius = 41;
Drawing hole(const Set& set);
/// Radius 32.
Drawing peg(const Set& set, PegKind kind);
/// It stops a hole that is not in play.
Drawing plug(const Set& set);
/// A yellow disc of radius 42, for a term of a sum.
Drawing counter();
/// A dashed white disc of radius 41, for a term that is still missing.
Drawing blank_counter();

/// A thick slab with an engraved border and no holes yet, from the origin to (w, h).
Drawing pegboard(const Set& set, double w, double h);

constexpr Colour hole_ink{0x4A2A12};

/// A short pegboard with five empty holes, in the top of 440 by 200 round the origin.
Drawing menu_pegboard(const Set& set);
constexpr double menu_hole_scale = 0.57;
constexpr Point menu_hole(int number) {
    return {(number - 3) * 73.0, -21};
}

} // namespace pegs::elimination::art
