#pragma once

#include "base/translate.hpp"
#include "engine/game_kind.hpp"
#include "engine/match.hpp"

namespace pegs::words {

std::string game_title(GameKind game);

/// The name that the player chose, or "Player 1" for seat 0.
std::string player_name(const std::vector<Seat>& seats, int seat);

/// "4 + 5"
std::string addition(std::span<const int> terms);

/// "a, b and c"
std::string listing(const std::vector<std::string>& items);
std::string listing(const std::vector<int>& numbers);

/// Whose turn it is, in a few words for the menu.
std::string turn_in_round(int round, const std::string& name, bool has_rolled);

} // namespace pegs::words
