#pragma once

#include "rules/dice.hpp"

namespace pegs {

/// Where a game's rolls come from: a seed, and any scripted rolls that stand in for its first ones.
struct DiceCup {
    Seed seed = 0;
    std::vector<Roll> script;

    /// Roll number `n`. The seed supplies any face that the script lacks or these dice do not have.
    Roll draw(std::size_t n, Dice dice) const;

    /// Fresh dice for the next game, keeping the scripted rolls that `used` rolls did not reach.
    DiceCup after(std::size_t used) const;

    bool operator==(const DiceCup&) const = default;
};

/// A seed from the system's entropy, short enough to read out to a class.
Seed random_seed();

} // namespace pegs
