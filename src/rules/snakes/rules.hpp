#pragma once

#include "rules/dice.hpp"
#include "rules/snakes/built_in_boards.hpp"

namespace pegs::snakes {

/// What a game is played with. The defaults are the classic game.
struct Rules {
    Board board = classic_board();
    Dice dice;
    int start = 1;

    bool operator==(const Rules&) const = default;
};

/// One token's way over the board.
struct Walk {
    int from = 0;
    int steps = 0;
    int landed = 0; ///< Where the counting ends.
    int to = 0;     ///< Where the token rests, after any jump.

    bool bounced() const { return landed < from + steps; }
    bool climbed() const { return to > landed; }
    bool slid() const { return to < landed; }
};

Walk walk(const Rules& rules, int from, int steps);

bool earns_another_roll(const Rules& rules, const Roll& roll);

} // namespace pegs::snakes
