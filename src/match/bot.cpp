#include "match/bot.hpp"

namespace pegs {

Decision decide(const snakes::Game& game) {
    return game.rules().dice;
}

Decision decide(const elimination::Game& game) {
    if (const auto dice = game.dice_on_offer(); !dice.empty()) {
        return dice.front();
    }
    // High holes fit the fewest rolls, so they go first.
    return Pick{game.board().ways().front().highest()};
}

} // namespace pegs
