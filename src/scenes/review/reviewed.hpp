#pragma once

#include "match/game_kind.hpp"
#include "match/review.hpp"

namespace pegs::scenes {

/// A finished game, as the pages of its review see it.
struct Reviewed {
    GameKind game;
    const Review& review;
    const std::vector<Seat>& seats;
    std::vector<int> winners;
    int die_sides = 6;
    int rounds = 1;
};

} // namespace pegs::scenes
