#pragma once

#include "platform/bitmap.hpp"
#include "ui/geometry.hpp"

#include <string_view>

namespace pegs::platform {

/// The whole of an SVG's view box, stretched over so many pixels. Throws if it is no whole SVG.
Bitmap draw_svg(std::string_view svg, int width, int height);

/// A part of an SVG at exactly `scale` pixels to its unit, with its (0, 0) on the corner of a pixel.
Bitmap draw_svg(std::string_view svg, ui::Rect part, double scale);

} // namespace pegs::platform
