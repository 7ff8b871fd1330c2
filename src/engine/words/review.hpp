#pragma once

#include "engine/review.hpp"
#include "engine/words/players.hpp"

namespace pegs::words {

/// Anything smaller is a solver's rounding.
constexpr double least_worth = 1e-9;

/// The game in a sentence: who won, and from how far behind.
std::string game_story(const Review& review, const Match& match);
/// How many of a player's choices were best, with a word of praise.
std::string praise(const Account& account);
/// What the dice had to do with it.
std::string luck_verdict(const Account& account, Aim aim);

/// What an account is kept in: "Chance to win", "Turns" or "Score".
std::string measure_name(const Review& review);
/// One of an account's figures as players count it: "37%" or "12.5".
std::string measure(double worth, Aim aim);
/// The same for a gain or a loss, with its sign.
std::string measure_change(double gain, Aim aim);
/// Luck takes up the rounding of the other three figures, so that the sum is right as written.
std::string measure_luck(const Account& account, Aim aim);

} // namespace pegs::words
