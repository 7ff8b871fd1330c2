#pragma once

#include "art/drawing.hpp"

#include <string>

namespace pegs::art {

/// The drawing's shapes, without its labels, in the part of SVG that SDL2_image draws faithfully.
/// The view box is the drawing's bounds.
std::string to_svg(const Drawing& drawing);

} // namespace pegs::art
