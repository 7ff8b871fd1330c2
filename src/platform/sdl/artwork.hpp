#pragma once

#include "platform/sdl/drawing_job.hpp"
#include "platform/sdl/fonts.hpp"

namespace pegs::platform {

/// Draws at exactly `scale` pixels to the unit, with (0, 0) on the corner of a pixel. The fonts are used
/// only before this returns.
std::future<Bitmap> start_artwork(draw::Drawing artwork, const Fonts& fonts, double scale);

} // namespace pegs::platform
