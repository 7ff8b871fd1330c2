#include "odds/snakes/sample.hpp"

#include <algorithm>

namespace pegs::odds {

std::optional<SnakesTally> sample(const SnakesOdds& odds, const snakes::Game& from, const Effort& effort,
                                  const Watch& watch) {
    constexpr Seed seed = 1;
    constexpr int fewest_games = 100;
    constexpr int trial_games = 8;
    const LoneToken& lone = odds.lone();
    const double rolls_per_round = odds.players() * lone.expected_rolls() / lone.expected_turns();
    // Written so that an endless board, whose figures are not numbers, fails it too.
    const bool fits = lone.expected_turns() * rolls_per_round * trial_games <= effort.most_rolls;
    if (!fits) {
        return std::nullopt;
    }
    // Bumps lengthen a game by more than the lone token can tell, so a few games are measured first.
    const double rounds = simulate(odds, from, {trial_games, seed}, Watch{watch.stop, {}}).mean_rounds();
    const auto games = static_cast<std::int64_t>(effort.most_rolls / (rounds * rolls_per_round));
    if (games < fewest_games) {
        return std::nullopt;
    }
    return simulate(odds, from, {std::min(games, effort.most_games), seed, effort.threads}, watch);
}

} // namespace pegs::odds
