#pragma once

#include "engine/game_info.hpp"
#include "engine/people.hpp"

// How one game leads to the next.
namespace pegs {

/// It is won, and could go on until the others have finished too.
bool can_play_on(const Match& match);
/// Such a game, going on. `ended` is the time of its record.
Match played_on(const Match& match, Timestamp ended);

/// Each seat's wins in the series, this game's among them.
std::vector<int> tally_of(const Match& match);
/// For the series' next game, or for this one afresh if it is not decided. Those who are remembered have
/// their names and aids as they are now.
Setup next_setup(const Match& match, const People& people);

} // namespace pegs
