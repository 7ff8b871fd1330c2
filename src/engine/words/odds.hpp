#pragma once

#include "base/translate.hpp"
#include "engine/chances.hpp"
#include <string>

namespace pegs::words {

/// "37%", or "4.3%" for a small chance. Only a certainty is called 0% or 100%.
std::string percent(double chance);
/// "≈37%" if it is not exact.
std::string percent(double chance, Method method);

/// What stands over a column of chances. It says how they were found, and whether ties count.
std::string chance_heading(Method method, bool with_ties = false);

/// A number that is not negative, to one or more decimal places.
std::string decimal(double number, int places = 1);
/// "16.6", "1210" or "4.5B": scores read as digits run to fifteen figures, which no column holds.
std::string amount(double number);
/// The number that `amount` writes.
double rounded_amount(double number);

/// The worths of moves, best first, with enough places to tell them apart.
std::vector<std::string> ranked_figures(const std::vector<double>& values, Aim aim);

/// The pace that lengths in minutes assume: a roll, its move, and handing over the dice.
constexpr int seconds_a_roll = 8;

constexpr double minutes_for(double rolls) {
    return rolls * seconds_a_roll / 60;
}

/// A game of more minutes than this is warned of.
constexpr double longest_sitting = 120;

/// "About 7 minutes", or "Very long: about 3 hours".
std::string minutes_in_words(double minutes);
/// "About 22 rounds", and how that was found if it is not exact.
std::string rounds_in_words(double rounds, Method method);

} // namespace pegs::words
