#include "comparison.hpp"
#include "games/snakes/odds/snakes_odds.hpp"

namespace pegs::bench {
namespace {

/// The largest duel that is solved, with the most throws.
snakes::Rules crowded_duel() {
    const std::vector<snakes::Jump> jumps{{45, 103}, {24, 106}, {58, 109}, {17, 120}, {32, 143}, {53, 89},
                                          {12, 69},  {81, 133}, {95, 107}, {26, 98},  {116, 11}, {118, 22},
                                          {129, 62}, {121, 36}, {142, 61}, {66, 34},  {125, 97}, {35, 7},
                                          {46, 28},  {93, 84},  {78, 54},  {100, 13}, {131, 57}};
    return {.board = {"Crowded", 144, 12, jumps},
            .dice = {3, 20},
            .third_roll = snakes::ThirdRoll::forfeit,
            .bump = true,
            .choose = true};
}

const bool crowded_duel_added = compare({
    .title = "Solve a duel on 144 crowded squares, with 3d20",
    .aim = "4 s",
    .ours =
        [] {
            return snakes::odds::SnakesOdds::solve(crowded_duel(), 2).finish().duel()->win_chance(1, 1, 0);
        },
    .milliseconds_before = 3600,
});

} // namespace
} // namespace pegs::bench
