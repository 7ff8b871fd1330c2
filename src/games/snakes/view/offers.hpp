#pragma once

#include "games/snakes/view/board_view.hpp"
#include "rules/snakes/game.hpp"

namespace pegs::snakes {

/// The walks that the player to move may choose between.
struct Offers {
    const Game& game;
    std::vector<Walk> walks;
    std::function<void(const Walk&)> pick;
    bool enabled = true;
    std::optional<Walk> hint;
};

/// The marks that lie under the tokens: a frame where each walk lands, and a trail along any jump from there.
void put_offer_frames(ui::Page& page, const BoardView& board, const Offers& offers);
/// The marks that lie over them: each walk's steps, and any bump.
void put_offer_badges(ui::Page& page, const BoardView& board, const Offers& offers);

double offer_buttons_height(const Offers& offers);
/// A button for each walk, showing the number key that also picks it.
void put_offer_buttons(ui::Page& page, Rect box, const Offers& offers);

} // namespace pegs::snakes
