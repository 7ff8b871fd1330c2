#pragma once

#include "engine/game_kind.hpp"
#include "engine/review.hpp"

namespace pegs {

/// A finished game, as the pages of its review see it.
struct Reviewed {
    GameKind game;
    const Review& review;
    const std::vector<Seat>& seats;
    std::vector<int> winners;
    int die_sides = 6;
    int rounds = 1;
};

} // namespace pegs
