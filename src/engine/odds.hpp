#pragma once

#include "games/elimination/odds/elimination_odds.hpp"
#include "games/snakes/odds/snakes_odds.hpp"

namespace pegs {

/// A game's solver. Both are built from rules and a count of players, and have `aim`, `win_chances`, `rank`
/// and `expected_total`.
template <DiceGame Game>
using Odds = std::conditional_t<std::same_as<Game, snakes::Game>, snakes::odds::SnakesOdds,
                                elimination::odds::EliminationOdds>;

} // namespace pegs
