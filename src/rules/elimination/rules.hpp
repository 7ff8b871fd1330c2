#pragma once

#include "rules/dice.hpp"
#include "rules/elimination/holes.hpp"
#include "rules/house_rule.hpp"

#include <cstdint>

namespace pegs::elimination {

/// Lower is better, and a win scores 0.
using Score = std::int64_t;

/// When the player may throw one die instead of two.
enum class OneDie { never, total, high };
/// What is made of the holes left open.
enum class Scoring { sum, count, digits };

/// What a game is played with. The defaults are the classic game.
struct Rules {
    int holes = 10;
    OneDie one_die = OneDie::never;
    int most_pegs = Holes::most; ///< For one roll.
    Scoring scoring = Scoring::sum;
    int rounds = 1;
    int knockout = 0; ///< The total that puts a player out. Unless it is 0, it takes the place of `rounds`.
    bool shut_wins = false;

    bool operator==(const Rules&) const = default;
};

inline int fewest_players(const Rules& rules) {
    return rules.knockout > 0 ? 2 : 1;
}

/// Whether a player who ends a round on this total is out.
inline bool knocks_out(const Rules& rules, Score total) {
    return rules.knockout > 0 && total >= rules.knockout;
}

/// Whether a board with this score wins the whole match.
inline bool wins_outright(const Rules& rules, Score board) {
    return rules.shut_wins && board == 0;
}

/// The dice that may be thrown at these open holes, the usual pair first.
std::vector<Dice> dice_for(const Rules& rules, Holes open);

/// Every set of at most `pegs` open holes that adds up to `total`, those with the highest holes first.
std::vector<Holes> ways_to_make(int total, Holes open, int pegs = Holes::most);

/// What it costs to be left with these holes.
Score score(const Rules& rules, Holes open);

} // namespace pegs::elimination

template <>
const std::vector<pegs::HouseRule<pegs::elimination::Rules>>& pegs::house_rules();
template <>
const std::vector<pegs::Preset<pegs::elimination::Rules>>& pegs::presets();
