#pragma once

#include "engine/match.hpp"
#include "engine/odds.hpp"

namespace pegs {

class App;

/// Opens the review of a finished game on top of the present scene, to which Back returns.
/// It need not be the game on the table. Its solver, if one is at hand, saves solving again.
template <DiceGame Game>
void open_review(App& app, Match<Game> finished, const std::shared_ptr<const Odds<Game>>& solved = nullptr);

} // namespace pegs
