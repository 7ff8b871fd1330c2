#pragma once

#include "engine/chances.hpp"

#include <string>

namespace pegs::words {

/// A game of more minutes than this is warned of.
constexpr double longest_sitting = 120;

/// "About 7 minutes", or "Very long: about 3 hours".
std::string minutes_in_words(double minutes);
/// "About 22 rounds", and how that was found if it is not exact.
std::string rounds_in_words(double rounds, Method method);

} // namespace pegs::words
