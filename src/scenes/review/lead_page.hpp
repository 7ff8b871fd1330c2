#pragma once

#include "scenes/review/reviewed.hpp"
#include "ui/page.hpp"

namespace pegs::scenes {

/// The game in a sentence, the chart of who led, and its key.
void put_lead_page(ui::Page& page, ui::Rect room, const Reviewed& game);

} // namespace pegs::scenes
