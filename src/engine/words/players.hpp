#pragma once

#include "base/translate.hpp"
#include "engine/session.hpp"

namespace pegs::words {

/// The name that the player chose, or "Player 1" for seat 0.
std::string player_name(const std::vector<Seat>& seats, int seat);

/// "4 + 5"
std::string addition(std::span<const int> terms);

/// "a, b and c"
std::string listing(const std::vector<std::string>& items);
std::string listing(const std::vector<int>& numbers);

/// Where a game stands, in a few words for the menu, or nothing if it is not under way.
std::optional<std::string> standing(const Session& session);

} // namespace pegs::words
