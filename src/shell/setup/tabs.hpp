#pragma once

#include "table/game_view.hpp"
#include "table/paging.hpp"

namespace pegs {

void put_players_tab(ui::Page& page, Rect room, ui::Stage& stage, const Editable<std::vector<Seat>>& seats);
void put_rules_tab(ui::Page& page, Rect room, const Editable<AnyRules>& rules, Paging& paging);
void put_aids_tab(ui::Page& page, Rect room, ui::Stage& stage, const GameView& view,
                  SettingsInForce& settings, const Editable<Aids>& aids);

} // namespace pegs
