#pragma once

#include "rules/elimination/rules.hpp"

#include <array>
#include <string_view>

namespace pegs::elimination {

enum class Level { easy, medium, hard };

/// As the flags and the stored files spell them.
constexpr std::array<std::string_view, 3> level_ids{"easy", "medium", "hard"};
constexpr std::array<Level, 3> levels{Level::easy, Level::medium, Level::hard};

/// Open holes, and rolls that are all shown at once. Exactly one way of sharing the holes makes every roll.
struct Puzzle {
    int holes = 0; ///< Of its board, open or not.
    Holes open;
    std::vector<Roll> rolls;
    std::vector<Holes> solution; ///< By roll. Two rolls of one total may swap theirs.

    bool operator==(const Puzzle&) const = default;
};

// Every release must give the same puzzles as this one.

/// `day` counts from 1 January 1970. No puzzle comes twice in 366 days.
Puzzle daily_puzzle(Level level, int day);
Puzzle seeded_puzzle(Level level, Seed seed);

} // namespace pegs::elimination
