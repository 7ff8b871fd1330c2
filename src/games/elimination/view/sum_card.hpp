#pragma once

#include "games/elimination/view/table_view.hpp"
#include "ui/page.hpp"

namespace pegs::elimination {

/// Before the first roll: a picture of how one is made.
void put_invitation(ui::Page& page, Rect card, const TableView& view);

/// While the dice tumble.
void put_rolling(ui::Page& page, Rect card);

/// The roll as a sum: the pegs so far, what is missing, and a counter for each one of the total.
void put_sum(ui::Page& page, Rect card, const TableView& view);

} // namespace pegs::elimination
