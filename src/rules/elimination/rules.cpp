#include "rules/elimination/rules.hpp"

#include <algorithm>

namespace pegs::elimination {

std::vector<Dice> dice_for(const Rules& rules, Holes open) {
    constexpr Dice one_die{1, 6};
    const bool allowed = (rules.one_die == OneDie::total && open.sum() <= one_die.sides) ||
                         (rules.one_die == OneDie::high && open.highest() <= one_die.sides);
    return allowed ? std::vector{Dice{}, one_die} : std::vector{Dice{}};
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

Score score(const Rules& rules, Holes open) {
    if (rules.scoring != Scoring::digits) {
        return rules.scoring == Scoring::sum ? open.sum() : open.size();
    }
    Score digits = 0;
    for (const int hole : open.list()) {
        digits = digits * (hole < 10 ? 10 : 100) + hole;
    }
    return digits;
}

} // namespace pegs::elimination
