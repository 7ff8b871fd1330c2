#pragma once

#include "games/snakes/odds/generator_search.hpp"

namespace pegs::snakes::odds {

/// A playable board with no chains, shared ends or unreachable jumps.
struct GeneratedBoard {
    Board board;
    double rounds = 0;
    double rolls = 0;     ///< Of all the players together.
    bool thinned = false; ///< It has fewer jumps than were asked for, because they did not fit.
    bool met = false;     ///< It has the counts that were given, and the length to within 2%.
};

/// The nearest board found, which depends on the wish alone. Nothing if none that was tried can be played.
Job<std::optional<GeneratedBoard>> generate(BoardWish wish);

} // namespace pegs::snakes::odds
