#pragma once

#include "odds/fairness.hpp"
#include "ui/page.hpp"

namespace pegs::scenes {

/// A bar for each count seen, crossed by a line at the count expected. With `as_faces`, dice stand under
/// the bars where there is room for them.
void put_dice_chart(ui::Page& page, ui::Rect room, const odds::Fairness& counts, ui::Colour colour,
                    bool as_faces);

/// What the bars and the lines mean.
void put_dice_legend(ui::Page& page, ui::Rect strip, ui::Colour colour);

} // namespace pegs::scenes
