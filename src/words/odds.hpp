#pragma once

#include "odds/chances.hpp"
#include "words/translate.hpp"

namespace pegs::words {

/// "37%", or "4.3%" for a small chance. Only a certainty is called 0% or 100%.
std::string percent(double chance);
/// "≈37%" if it was simulated.
std::string percent(double chance, odds::Method method);

/// What stands over a column of chances.
std::string chance_heading(odds::Method method);
/// An expected count, to one decimal place.
std::string average(double count);

/// The pace that lengths in minutes assume: a roll, its move, and handing over the dice.
constexpr int seconds_a_roll = 8;

constexpr double minutes_for(double rolls) {
    return rolls * seconds_a_roll / 60;
}

} // namespace pegs::words
