#pragma once

#include "rules/dice.hpp"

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

} // namespace pegs
