#pragma once

#include "match/match.hpp"

namespace pegs::scenes {

class App;

/// Opens the review of a finished game on top of the present scene, to which Back returns.
template <DiceGame Game>
void open_review(App& app, Match<Game> finished);

} // namespace pegs::scenes
