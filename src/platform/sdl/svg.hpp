#pragma once

#include "base/geometry.hpp"
#include "platform/sdl/bitmap.hpp"

#include <string_view>

namespace pegs::platform {

/// Throws if the text is no whole SVG.
void check_svg(std::string_view svg);

/// The whole of an SVG's view box, stretched over so many pixels. Throws if it is no whole SVG.
Bitmap draw_svg(std::string_view svg, int width, int height);

/// A part of an SVG, in place of its view box.
Bitmap draw_svg(std::string_view svg, Rect part, int width, int height);

} // namespace pegs::platform
