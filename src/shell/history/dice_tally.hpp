#pragma once

#include "engine/fairness.hpp"
#include "store/history/summary.hpp"

namespace pegs {

/// What all the people threw, or all the computer seats.
struct SideThrows {
    Fairness faces;
    Fairness totals;
};

/// Every throw of one kind of dice.
struct DiceTally {
    Dice dice;
    int games = 0;
    SideThrows people;
    SideThrows computers;
};

/// A tally for each kind of dice, the most played first. Only the program's own dice count, and of games
/// that share their seed and dice, and so their rolls, only the one in which that side threw most.
std::vector<DiceTally> tally_dice(std::span<const store::Summary> finished,
                                  std::span<const store::Summary> under_way = {});

} // namespace pegs
