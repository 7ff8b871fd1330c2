#pragma once

#include "table/review/reviewed.hpp"
#include "ui/page.hpp"

namespace pegs {

/// The game in a sentence, the chart of who led, and its key.
void put_lead_page(ui::Page& page, Rect room, const Reviewed& game);

} // namespace pegs
