#include "match/bot.hpp"

namespace pegs {

Decision decide(const snakes::Game& game) {
    if (game.choices().empty()) {
        return game.rules().dice;
    }
    return Pick{std::ranges::max(game.choices(), {}, &snakes::Walk::to).steps};
}

Decision decide(const elimination::Game& game) {
    if (const auto dice = game.dice_on_offer(); !dice.empty()) {
        // Two dice would mostly overshoot a small total.
        return game.next_board().open().sum() <= dice.back().sides ? dice.back() : dice.front();
    }
    // High holes fit the fewest rolls, so they go first.
    return Pick{game.board().ways().front().highest()};
}

} // namespace pegs
