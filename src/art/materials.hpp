#pragma once

#include "art/drawing.hpp"

namespace pegs::art {

constexpr Colour green_felt{0x1F5A55};
constexpr Colour blue_felt{0x35527A};

/// A block of maple whose top face runs from the origin to (w, h); its edge shows for `thickness` below that.
/// The seed picks the grain. No time goes on a `hidden` part, which the caller must cover.
Drawing slab(double w, double h, double radius, double thickness, unsigned seed, bool shadow = true,
             Box hidden = {});

/// A stitched inlay of felt from the origin to (w, h).
Drawing felt(double w, double h, double radius, Colour colour);

/// The soft patch of shadow under something small, centred on the origin.
Drawing soft_shadow(double x_radius, double y_radius);

} // namespace pegs::art
