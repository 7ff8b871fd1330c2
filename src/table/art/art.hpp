#pragma once

#include "draw/drawing.hpp"

namespace pegs::draw {

/// A die about 80 wide, centred on the origin and turned clockwise. Its bounds are the same at every angle.
/// Up to six sides it shows pips; with more it is a polyhedron with a label.
/// Throws std::out_of_range unless 1 <= face <= sides.
Drawing die(int face, int sides, double degrees);

constexpr int token_count = 8;

/// A player's piece, about 30 wide and 48 high, with its foot at the origin. In order they are the heart,
/// star, circle, square, triangle, moon, flower and diamond. A white rim sets a piece off from a busy board.
/// Throws std::out_of_range unless 0 <= token < token_count.
Drawing token(int token, bool rim);

Colour token_colour(int token);

constexpr int confetti_kinds = 12;

// These are centred on the origin.

/// A scrap of paper about 16 across. Any `kind` will do: they repeat after `confetti_kinds`.
Drawing confetti(int kind, double degrees);
/// A gold cup about 120 high.
Drawing trophy();
/// A soft golden sunburst to stand behind a winner.
Drawing rays(double radius);

constexpr Colour green_felt{0x1F5A55};
constexpr Colour blue_felt{0x35527A};

/// A block of maple whose top face runs from the origin to (w, h); its edge shows for `thickness` below that.
/// The seed picks the grain. No time goes on a `hidden` part, which the caller must cover.
Drawing slab(double w, double h, double radius, double thickness, unsigned seed, bool shadow = true,
             Rect hidden = {});

/// A stitched inlay of felt from the origin to (w, h).
Drawing felt(double w, double h, double radius, Colour colour);

/// Felt in a maple rim, for the dice, from the origin to (w, h).
Drawing tray(double w, double h);

/// The soft patch of shadow under something small, centred on the origin.
Drawing soft_shadow(double x_radius, double y_radius);

} // namespace pegs::draw
