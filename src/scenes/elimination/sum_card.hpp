#pragma once

#include "rules/elimination/pegboard.hpp"
#include "ui/page.hpp"

namespace pegs::scenes {

/// Before the first roll: a picture of how one is made.
void put_invitation(ui::Page& page, ui::Rect card, const std::string& nudge);

/// While the dice tumble.
void put_rolling(ui::Page& page, ui::Rect card);

/// The roll as a sum: the pegs so far, what is missing, and a counter for each one of the total.
void put_sum(ui::Page& page, ui::Rect card, const elimination::Pegboard& board, const std::string& nudge);

/// A win, or a loss with its reason and score. Returns the place for a button.
ui::Rect put_outcome(ui::Page& page, ui::Rect card, const elimination::Pegboard& board);

} // namespace pegs::scenes
