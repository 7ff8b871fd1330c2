#pragma once

#include "odds/elimination/elimination_odds.hpp"
#include "ui/page.hpp"

namespace pegs::scenes {

/// Every way to finish the roll, or else the dice on offer, best first and with what each is worth.
/// `solver` is null while it is at work. The way that was `played`, if any, is marked.
void put_ranked_moves(ui::Page& page, ui::Rect box, const elimination::Pegboard& board,
                      const odds::EliminationOdds* solver, elimination::Holes played = {});

} // namespace pegs::scenes
