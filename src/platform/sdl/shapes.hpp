#pragma once

#include "platform/sdl/bitmap.hpp"
#include "ui/canvas.hpp"

namespace pegs::platform {

/// Each draws a mark with smooth edges, in a box of so many pixels, at `scale` pixels to the unit.
Bitmap draw_panel(const ui::Panel& panel, int width, int height, double scale);
Bitmap draw_shadow(const ui::Shadow& shadow, int width, int height, double scale);

} // namespace pegs::platform
