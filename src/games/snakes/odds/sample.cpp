#include "games/snakes/odds/sample.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::snakes::odds {

std::optional<SnakesTally> sample(const SnakesOdds& odds, const Game& from, const Effort& effort,
                                  const Watch& watch) {
    constexpr Seed seed = 1;
    constexpr int fewest_games = 100;
    const LoneToken& lone = odds.lone();
    const double rolls_per_round = odds.players() * lone.expected_rolls() / lone.expected_turns();
    const double most_rounds = effort.most_rolls / (rolls_per_round * fewest_games);
    // An endless board's figures are not numbers.
    const auto rounds =
        std::isfinite(most_rounds) ? trial_rounds(odds, from, most_rounds, watch.quiet()) : std::nullopt;
    if (!rounds) {
        return std::nullopt;
    }
    const auto games = static_cast<std::int64_t>(effort.most_rolls / (*rounds * rolls_per_round));
    return simulate(odds, from, {std::min(games, effort.most_games), seed, effort.threads}, watch);
}

} // namespace pegs::snakes::odds
