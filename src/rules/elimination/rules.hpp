#pragma once

#include "rules/dice.hpp"
#include "rules/elimination/holes.hpp"

#include <cstdint>

namespace pegs::elimination {

/// Lower is better, and a win scores 0.
using Score = std::int64_t;

/// What a game is played with. The defaults are the classic game.
struct Rules {
    int holes = 10;

    bool operator==(const Rules&) const = default;
};

/// The dice that may be thrown at these open holes, the usual pair first.
std::vector<Dice> dice_for(const Rules& rules, Holes open);

/// Every set of at most `pegs` open holes that adds up to `total`, those with the highest holes first.
std::vector<Holes> ways_to_make(int total, Holes open, int pegs = Holes::most);

/// What it costs to be left with these holes.
Score score(const Rules& rules, Holes open);

} // namespace pegs::elimination
