#pragma once

#include "games/elimination/odds/elimination_odds.hpp"
#include "ui/page.hpp"

namespace pegs::elimination {

/// Every way to finish the roll, or else the dice on offer, best first and with what each is worth.
/// `solver` is null while it is at work. The way that was `played`, if any, is marked.
void put_ranked_moves(ui::Page& page, Rect box, const Pegboard& board, const odds::EliminationOdds* solver,
                      Holes played = {});

} // namespace pegs::elimination
