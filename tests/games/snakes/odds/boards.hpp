#pragma once

#include "rules/snakes/rules.hpp"

namespace pegs::test {

inline snakes::Board thirty_squares() {
    return {"Thirty", 30, 6, {{3, 22}, {5, 8}, {11, 26}, {20, 29}, {27, 1}, {21, 9}, {17, 4}, {19, 7}}};
}

/// Only an unbroken run of twos finishes, and a one slides back to the start.
inline snakes::Rules gauntlet(int twos) {
    std::vector<snakes::Jump> jumps;
    jumps.reserve(to_size(twos));
    for (int two = 1; two <= twos; ++two) {
        jumps.push_back({2 * two, 1});
    }
    return {.board = {"Gauntlet", 2 * twos + 1, 5, jumps}, .dice = {1, 2}, .again = snakes::Again::never};
}

} // namespace pegs::test
