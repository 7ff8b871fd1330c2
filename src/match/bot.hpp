#pragma once

#include "match/match.hpp"
#include "rules/elimination/game.hpp"
#include "rules/snakes/game.hpp"

namespace pegs {

/// The dice to throw, or the pick to make.
using Decision = std::variant<Dice, Pick>;

/// Bots are shown the game and not the match, so they cannot see a roll coming.
Decision decide(const snakes::Game& game);
Decision decide(const elimination::Game& game);

/// What the computer would do now. The game must not be over.
template <DiceGame Game>
Move computer_move(const Match<Game>& match) {
    const Decision decision = decide(match.game());
    if (const auto* dice = std::get_if<Dice>(&decision)) {
        return match.next_roll(*dice);
    }
    return std::get<Pick>(decision);
}

} // namespace pegs
