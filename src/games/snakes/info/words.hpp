#pragma once

#include "engine/words/players.hpp"

#include "rules/snakes/game.hpp"

namespace pegs::snakes {

/// What a move did: "Player 1 rolled 4 + 5 and climbs to 84!"
std::string story(const Event& event, const std::string& name);

/// What follows from it, such as why the player rolls again, in two sentences at most. `names` has every
/// seat's.
std::vector<std::string> sequels(const Event& event, const Rules& rules,
                                 const std::vector<std::string>& names);

/// A walk on offer: "5 steps", and "up to 31".
std::string walk_length(const Walk& walk);
std::string walk_end(const Walk& walk);
/// Both together: "5 steps, up to 31".
std::string walk_in_full(const Walk& walk);

} // namespace pegs::snakes
