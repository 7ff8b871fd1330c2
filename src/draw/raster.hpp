#pragma once

#include "draw/drawing.hpp"

#include <cstdint>
#include <span>

struct _cairo; // NOLINT(bugprone-reserved-identifier,readability-identifier-naming): cairo's own name.

namespace pegs::draw {

void use_colour(_cairo* cairo, Colour colour);
/// Draws the shapes, and not the labels, on anything that cairo can draw on.
void draw_shapes(_cairo* cairo, const Drawing& drawing);

/// Draws the shapes on clear rows of 0xAARRGGBB pixels, whose colour is not multiplied by the alpha.
/// The drawing's (0, 0) lies at `origin`, in pixels. Several threads may draw one drawing at once.
void rasterise(const Drawing& drawing, std::span<std::uint32_t> pixels, int width, Point origin,
               double scale);

} // namespace pegs::draw
