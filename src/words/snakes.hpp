#pragma once

#include "words/table.hpp"

#include "rules/snakes/game.hpp"

namespace pegs::words {

/// What a move did: "Player 1 rolled 4 + 5 and climbs to 84!"
std::string story(const snakes::Event& event, const std::string& name);

/// What follows from it, such as why the player rolls again, in two sentences at most. `names` has every
/// seat's.
std::vector<std::string> sequels(const snakes::Event& event, const snakes::Rules& rules,
                                 const std::vector<std::string>& names);

/// A walk on offer: "5 steps", and "up to 31".
std::string walk_length(const snakes::Walk& walk);
std::string walk_end(const snakes::Walk& walk);
/// Both together: "5 steps, up to 31".
std::string walk_in_full(const snakes::Walk& walk);

/// Where a game stands, in a few words.
std::string standing(const Match<snakes::Game>& match, bool count_is_owed = false);

} // namespace pegs::words
