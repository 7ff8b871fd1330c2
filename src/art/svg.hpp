#pragma once

#include "art/drawing.hpp"

#include <string>

namespace pegs::art {

/// The drawing's shapes, without its labels, in the part of SVG that SDL2_image draws faithfully.
/// The view box is the drawing's bounds.
std::string to_svg(const Drawing& drawing);

/// A page to print, with its labels as text. A unit of the drawing is a point. All text must be valid UTF-8.
std::string to_svg_page(const Drawing& drawing, const std::string& title);

} // namespace pegs::art
