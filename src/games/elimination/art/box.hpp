#pragma once

#include "games/elimination/art/pegs.hpp"

// The pieces of Shut the Box, seen from in front and above.
namespace pegs::elimination::art {

/// Of all the height that a tile sweeps, the part above its hinge.
constexpr double tile_stands = 0.68;
/// A fall is drawn in so many steps.
constexpr int tile_steps = 6;

/// Where a tile's face or back lies after so many steps of its fall, round its hinge.
Rect tile_face(Size sweep, int steps);
/// It has no number, and its back has the colour of its roll.
Drawing tile(const Set& set, Size sweep, int steps, PegKind kind);

/// The felt and the walls round it, from the origin.
Drawing lining(const Set& set, Size size);

} // namespace pegs::elimination::art
