#pragma once

#include "ui/geometry.hpp"

namespace pegs::scenes {

/// Where the parts of the workshop go. All after `card` lie on it.
struct WorkshopLayout {
    ui::Rect heading;
    ui::Rect board;
    ui::Rect card;
    ui::Rect tools;
    ui::Rect prompt;
    ui::Rect figures;
    ui::Rect sizes;
    ui::Rect play;
};

/// Only the board's place depends on its shape, so that no button moves away as it is resized.
WorkshopLayout lay_out_workshop(ui::Size page, ui::Size board);

} // namespace pegs::scenes
