#pragma once

#include "rules/snakes/game.hpp"
#include "scenes/snakes/board_view.hpp"

namespace pegs::scenes {

/// The walks that the player to move may choose between.
struct Offers {
    const snakes::Game& game;
    std::vector<snakes::Walk> walks;
    std::function<void(const snakes::Walk&)> pick;
    bool enabled = true;
    std::optional<snakes::Walk> hint;
};

/// The marks that lie under the tokens: a frame where each walk lands, and a trail along any jump from there.
void put_offer_frames(ui::Page& page, const BoardView& board, const Offers& offers);
/// The marks that lie over them: each walk's steps, and any bump.
void put_offer_badges(ui::Page& page, const BoardView& board, const Offers& offers);

double offer_buttons_height(const Offers& offers);
/// A button for each walk, showing the number key that also picks it.
void put_offer_buttons(ui::Page& page, ui::Rect box, const Offers& offers);

} // namespace pegs::scenes
