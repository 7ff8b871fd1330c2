#pragma once

#include "engine/match.hpp"
#include "engine/odds.hpp"

namespace pegs {

/// The dice to throw, or the pick to make.
using Decision = std::variant<Dice, Pick>;

/// Bots are shown the game and not the match, so they cannot see a roll coming. Only a perfect one with a
/// choice to make needs `odds`, and without them it decides nothing.
std::optional<Decision> decide(const snakes::Game& game, Brain brain, const snakes::odds::SnakesOdds* odds,
                               Random whim);
std::optional<Decision> decide(const elimination::Game& game, Brain brain,
                               const elimination::odds::EliminationOdds* odds, Random whim);

/// What the computer would do now. The game must not be over.
template <DiceGame Game>
std::optional<Move> computer_move(const Match<Game>& match, Brain brain, const Odds<Game>* odds) {
    // Whims come from the moves already made, so a resumed game goes on as it would have.
    const Random whim = Random::stream(match.moves().size(), match.total_rolled());
    const std::optional<Decision> decision = decide(match.game(), brain, odds, whim);
    if (!decision) {
        return std::nullopt;
    }
    const auto* dice = std::get_if<Dice>(&*decision);
    return dice != nullptr ? Move(match.next_roll(*dice)) : Move(std::get<Pick>(*decision));
}

} // namespace pegs
