#include "rules/elimination/rules.hpp"

#include <algorithm>

namespace pegs::elimination {

std::vector<Dice> dice_for(const Rules& /*rules*/, Holes /*open*/) {
    return {Dice{}};
}

std::vector<Holes> ways_to_make(int total, Holes open, int pegs) {
    if (total == 0) {
        return {Holes{}};
    }
    std::vector<Holes> ways;
    for (int highest = std::min(total, open.highest()); highest >= 1 && pegs > 0; --highest) {
        if (!open.has(highest)) {
            continue;
        }
        for (const Holes rest : ways_to_make(total - highest, open.below(highest), pegs - 1)) {
            ways.push_back(rest + Holes{highest});
        }
    }
    return ways;
}

Score score(const Rules& /*rules*/, Holes open) {
    return open.sum();
}

} // namespace pegs::elimination
