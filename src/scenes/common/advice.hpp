#pragma once

#include "ui/page.hpp"

namespace pegs::scenes {

/// The light bulb that marks a best move.
void put_best_sign(ui::Page& page, ui::Point centre, double size);

} // namespace pegs::scenes
