#pragma once

#include "scenes/common/gauges.hpp"
#include "scenes/elimination/layout.hpp"
#include "scenes/elimination/table_view.hpp"
#include "ui/text.hpp"

namespace pegs::scenes {

/// A score with every digit, however small that makes it.
void put_score_digits(ui::Page& page, elimination::Score score, ui::Rect box, ui::TextStyle style);

/// Cuts room for a token off the left of a line, and stands the token in it.
void put_leading_token(ui::Page& page, int token, ui::Rect& line);

/// The board's score and what it means, in the free part of the heading.
void put_score_pill(ui::Page& page, ui::Rect room, const elimination::Pegboard& board);

/// Whose board it is, and in which round.
void put_nameplate(ui::Page& page, const EliminationLayout& layout, const TableView& view);

/// A lone player's gauge under its heading, or nothing if there is none.
void put_lone_gauge(ui::Page& page, ui::Rect box, const Gauges& gauges, ui::Colour colour);

} // namespace pegs::scenes
