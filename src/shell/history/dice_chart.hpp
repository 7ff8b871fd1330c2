#pragma once

#include "engine/fairness.hpp"
#include "ui/page.hpp"

namespace pegs {

/// A bar for each count seen, crossed by a line at the count expected. With `as_faces`, dice stand under
/// the bars where there is room for them.
void put_dice_chart(ui::Page& page, Rect room, const Fairness& counts, Colour colour, bool as_faces);

/// What the bars and the lines mean.
void put_dice_legend(ui::Page& page, Rect strip, Colour colour);

} // namespace pegs
