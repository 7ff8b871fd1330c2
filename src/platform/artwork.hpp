#pragma once

#include "platform/fonts.hpp"

#include <future>

namespace pegs::platform {

/// Draws on another thread if there are enough pixels to be worth one, and otherwise when they are asked for.
std::future<Bitmap> start_drawing(double pixels, std::function<Bitmap()> draw);

/// Draws at exactly `scale` pixels to the unit, with (0, 0) on the corner of a pixel. The fonts are used
/// only before this returns.
std::future<Bitmap> start_artwork(ui::Artwork artwork, const Fonts& fonts, double scale);

} // namespace pegs::platform
