#pragma once

#include "odds/snakes/snakes_odds.hpp"
#include "ui/page.hpp"

namespace pegs::scenes {

/// The light bulb that marks a best move.
void put_best_sign(ui::Page& page, ui::Point centre, double size);

/// The game's choices, best first, each with what it is worth. `solver` is null while it is at work.
void put_ranked_walks(ui::Page& page, ui::Rect box, const snakes::Game& game, const odds::SnakesOdds* solver);

} // namespace pegs::scenes
