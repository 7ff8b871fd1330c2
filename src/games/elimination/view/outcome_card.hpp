#pragma once

#include "games/elimination/view/table_view.hpp"
#include "ui/page.hpp"

namespace pegs::elimination {

/// A game of one board: a win, or a loss with its reason and score. Returns the place for a button.
Rect put_outcome(ui::Page& page, Rect card, const TableView& view);

/// How one board of several ended, and who plays the next.
void put_handover(ui::Page& page, Rect card, const TableView& view);

/// How the last board ended, and the winners or a lone player's total.
void put_result(ui::Page& page, Rect card, const TableView& view);

} // namespace pegs::elimination
