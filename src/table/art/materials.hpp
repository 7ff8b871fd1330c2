#pragma once

#include "draw/drawing.hpp"

namespace pegs::draw {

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
