#pragma once

#include "games/snakes/odds/snakes_odds.hpp"
#include "ui/page.hpp"

namespace pegs::snakes {

/// The game's choices, best first, each with what it is worth. `solver` is null while it is at work.
void put_ranked_walks(ui::Page& page, Rect box, const Game& game, const odds::SnakesOdds* solver);

} // namespace pegs::snakes
