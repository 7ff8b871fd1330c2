#pragma once

#include "rules/dice.hpp"
#include "store/history/summary.hpp"

namespace pegs {

/// The chance that a chi-square variable with so many degrees of freedom is `statistic` or more.
double chi_square_tail(double statistic, int freedom);

enum class Verdict { too_few, fair, unusual };

/// Fair dice are called unusual this often.
constexpr double unusual_below = 0.01;

/// Throws set against what fair dice would give, by Pearson's chi-square test.
struct Fairness {
    int lowest = 1; ///< The total that `seen` and `expected` start at.
    std::vector<long> seen;
    std::vector<double> expected;
    long throws = 0;
    long throws_needed = 0; ///< For a verdict.
    Verdict verdict = Verdict::too_few;
    double chance = 1; ///< That fair dice stray at least this far, once there are enough throws.
};

/// `seen` counts each total of these dice, from the lowest. To test faces, give it one die.
Fairness judge_fairness(Dice dice, std::vector<long> seen);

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
