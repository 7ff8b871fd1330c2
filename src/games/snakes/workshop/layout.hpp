#pragma once

#include "base/geometry.hpp"

namespace pegs::snakes {

/// Where the parts of the workshop go. All after `card` lie on it.
struct WorkshopLayout {
    Rect heading;
    Rect board;
    Rect card;
    Rect tools;
    Rect prompt;
    Rect figures;
    Rect sizes;
    Rect play;
};

/// Only the board's place depends on its shape, so that no button moves away as it is resized.
WorkshopLayout lay_out_workshop(Size page, Size board);

} // namespace pegs::snakes
