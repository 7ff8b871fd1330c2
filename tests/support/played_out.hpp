#pragma once

#include "engine/bot.hpp"

namespace pegs::test {

/// A whole game, with the computer playing every seat at one level. Only a perfect one needs the solver.
template <DiceGame Game>
Match<Game> played_out(const typename Game::Rules& rules, int players, Seed seed, Brain brain = Brain::easy,
                       const Odds<Game>* solver = nullptr) {
    Match<Game> match({rules, plain_seats(players)}, {seed});
    while (!match.game().over()) {
        match.play(computer_move(match, brain, solver).value());
    }
    return match;
}

} // namespace pegs::test
