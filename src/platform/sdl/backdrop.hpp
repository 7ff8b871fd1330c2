#pragma once

#include "platform/sdl/bitmap.hpp"

namespace pegs::platform {

/// A tile repeated under a lamp: warm in the middle and dim at the corners. Every pixel is opaque.
Bitmap draw_backdrop(const Bitmap& tile, int width, int height);

} // namespace pegs::platform
