#pragma once

#include "games/elimination/view/layout.hpp"
#include "games/elimination/view/table_view.hpp"
#include "table/gauges.hpp"
#include "ui/text.hpp"

namespace pegs::elimination {

/// A score with every digit, however small that makes it.
void put_score_digits(ui::Page& page, Score score, Rect box, ui::TextStyle style);

/// Cuts room for a token off the left of a line, and stands the token in it.
void put_leading_token(ui::Page& page, int token, Rect& line);

/// The board's score and what it means, in the free part of the heading.
void put_score_pill(ui::Page& page, Rect room, const Pegboard& board);

/// Whose board it is, and in which round.
void put_nameplate(ui::Page& page, const EliminationLayout& layout, const TableView& view);

/// A lone player's gauge under its heading, or nothing if there is none.
void put_lone_gauge(ui::Page& page, Rect box, const Gauges& gauges, Colour colour);

} // namespace pegs::elimination
