#pragma once

#include "platform/sdl/fonts.hpp"

// The pixels of each kind of mark, at `scale` pixels to the unit.
namespace pegs::platform {

/// Its (0, 0) is on the corner of a pixel. The fonts are used only before this returns.
std::future<Bitmap> start_artwork(draw::Drawing drawing, const Fonts& fonts, double scale);

/// Each fills a box of so many pixels.
Bitmap draw_panel(const ui::Panel& panel, int width, int height, double scale);
Bitmap draw_shadow(const ui::Shadow& shadow, int width, int height, double scale);

/// A tile repeated under a lamp: warm in the middle and dim at the corners. Every pixel is opaque.
Bitmap draw_backdrop(const Bitmap& tile, int width, int height);

} // namespace pegs::platform
