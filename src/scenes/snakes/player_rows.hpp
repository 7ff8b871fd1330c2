#pragma once

#include "match/match.hpp"
#include "rules/snakes/game.hpp"
#include "scenes/common/gauges.hpp"
#include "ui/page.hpp"

namespace pegs::scenes {

/// A row for each player, with the one to move picked out and wearing `badge`.
void put_player_rows(ui::Page& page, ui::Rect box, const std::vector<Seat>& seats, const snakes::Game& game,
                     const std::string& badge, const Gauges& gauges);

} // namespace pegs::scenes
