#pragma once

#include "games/snakes/odds/simulator.hpp"

#include <optional>

namespace pegs::snakes::odds {

/// How much simulation an answer is worth.
struct Effort {
    std::int64_t most_games = 0;
    double most_rolls = 0;
    int threads = 1;
};

/// Simulates as many games as the effort allows, from a fixed seed, so the answer is always the same.
/// Nothing if the games are so long that too few would fit.
std::optional<SnakesTally> sample(const SnakesOdds& odds, const Game& from, const Effort& effort,
                                  const Watch& watch);

} // namespace pegs::snakes::odds
