#pragma once

#include "base/translate.hpp"
#include "engine/review.hpp"
#include "engine/session.hpp"
#include "engine/solver.hpp"

#include <string>

namespace pegs::words {

/// The character who plays at a computer's level, and a word for the level.
std::string robot_name(Brain brain);
std::string level_name(Brain brain);
/// "Winner" for 1, then "2nd place", as far as the window has seats.
std::string place_name(int place);

/// The name that the player chose, or else "Player 1" for a person in seat 0, and a computer's own.
std::string player_name(const std::vector<Seat>& seats, int seat);
std::vector<std::string> player_names(const std::vector<Seat>& seats);

/// "4 + 5"
std::string addition(std::span<const int> terms);

/// "a, b and c"
std::string listing(const std::vector<std::string>& items);
std::string listing(const std::vector<int>& numbers);

/// "Round 2, Player 1 to roll". `game` is the session's `counted_game`, which may take a replay to get.
std::string whose_move(const Session& session, const AnyGame& game);
/// Where a game stands, in a few words for the menu, or nothing if it is not under way.
std::optional<std::string> state_of_play(const Session& session);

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

/// The pace that lengths in minutes assume: a roll, any counting, the move, and handing over the dice.
int seconds_a_roll(const Setup& setup);

constexpr double minutes_for(double rolls, int seconds_each) {
    return rolls * seconds_each / 60;
}

/// A game of more minutes than this is warned of.
constexpr double longest_sitting = 120;

/// "About 7 minutes", or "Very long: about 3 hours".
std::string minutes_in_words(double minutes);
/// "About 22 rounds", and how that was found if it is not exact.
std::string rounds_in_words(double rounds, Method method);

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
