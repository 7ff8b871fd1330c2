#pragma once

#include "odds/snakes/snakes_odds.hpp"
#include "ui/page.hpp"

namespace pegs::scenes {

/// The game's choices, best first, each with what it is worth. `solver` is null while it is at work.
void put_ranked_walks(ui::Page& page, ui::Rect box, const snakes::Game& game, const odds::SnakesOdds* solver);

} // namespace pegs::scenes
