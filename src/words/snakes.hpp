#pragma once

#include "words/table.hpp"

#include "rules/snakes/game.hpp"

namespace pegs::words {

/// What a move did: "Player 1 rolled 4 + 5 and climbs to 84!"
std::string story(const snakes::Event& event, const std::string& name);

/// What follows from it, such as why the player rolls again. Often there is nothing to say.
std::string sequel(const snakes::Event& event);

/// Where a game stands, in a few words.
std::string standing(const Match<snakes::Game>& match);

} // namespace pegs::words
