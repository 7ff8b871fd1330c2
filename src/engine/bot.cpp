#include "engine/bot.hpp"

namespace pegs {
namespace {

template <class Item>
Item on_a_whim(const std::vector<Item>& items, Random whim) {
    return items[whim.below(static_cast<int>(items.size()))];
}

Dice choose_dice(const elimination::Pegboard& board, const std::vector<Dice>& offer) {
    // Two dice would mostly overshoot a small total.
    return board.open().sum() <= offer.back().sides ? offer.back() : offer.front();
}

} // namespace

std::optional<Decision> decide(const snakes::Game& game, Brain brain, const snakes::odds::SnakesOdds* odds,
                               Random whim) {
    if (game.choices().empty()) {
        return game.rules().dice;
    }
    const snakes::Walk furthest = std::ranges::max(game.choices(), {}, &snakes::Walk::to);
    if (brain == Brain::easy) {
        // Even a beginner sees a move that wins.
        const bool wins = furthest.to == game.rules().board.squares();
        return Pick{wins ? furthest.steps : on_a_whim(game.picks(), whim)};
    }
    if (brain == Brain::clever) {
        return Pick{furthest.steps};
    }
    return odds != nullptr ? std::optional<Decision>(Pick{odds->rank(game).front().walk.steps})
                           : std::nullopt;
}

std::optional<Decision> decide(const elimination::Game& game, Brain brain,
                               const elimination::odds::EliminationOdds* odds, Random whim) {
    const elimination::Pegboard board = game.next_board();
    const std::vector<Dice> offer = game.dice_on_offer();
    if (offer.size() == 1) {
        return offer.front();
    }
    if (brain == Brain::easy) {
        return offer.empty() ? Decision(Pick{on_a_whim(board.ways(), whim).highest()})
                             : on_a_whim(offer, whim);
    }
    if (brain == Brain::clever) {
        // High holes fit the fewest rolls, so they go first.
        return offer.empty() ? Decision(Pick{board.ways().front().highest()}) : choose_dice(board, offer);
    }
    if (odds == nullptr) {
        return std::nullopt;
    }
    return offer.empty() ? Decision(Pick{odds->rank(board).front().pegs.highest()})
                         : odds->rank_dice(board).front().dice;
}

} // namespace pegs
