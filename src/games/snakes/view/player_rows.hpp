#pragma once

#include "engine/match.hpp"
#include "rules/snakes/game.hpp"
#include "table/gauges.hpp"
#include "ui/page.hpp"

namespace pegs::snakes {

/// A row for each player, with the one to move picked out and wearing `badge`.
void put_player_rows(ui::Page& page, Rect box, const std::vector<Seat>& seats, const Game& game,
                     const std::string& badge, const Gauges& gauges);

} // namespace pegs::snakes
