#pragma once

#include "draw/drawing.hpp"

#include <cstdint>
#include <span>
#include <string>

namespace pegs::draw {

/// Draws the shapes on clear rows of 0xAARRGGBB pixels, whose colour is not multiplied by the alpha.
/// The drawing's (0, 0) lies at `origin`, in pixels. Several threads may draw one drawing at once.
void rasterise(const Drawing& drawing, std::span<std::uint32_t> pixels, int width, Point origin,
               double scale);

/// A page to print, with its labels as text. A unit of the drawing is a point. All text must be valid UTF-8.
std::string to_svg(const Drawing& drawing, const std::string& title = "");

/// A PDF of one page, whose size in points is the drawing's. Labels stay text, and their fonts are embedded.
std::string to_pdf(const Drawing& page, const std::string& title);

} // namespace pegs::draw
