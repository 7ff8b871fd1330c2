#pragma once

#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/odds/simulator.hpp"

namespace pegs::snakes {

/// What `analyse` and `simulate` print: for people, and as one line for scripts, in which a number too vast
/// to hold is null.
std::string report(const odds::SnakesAnalysis& analysis, const Rules& rules);
std::string report(const odds::SnakesTally& tally, const Rules& rules);
std::string json_report(const odds::SnakesAnalysis& analysis);
std::string json_report(const odds::SnakesTally& tally, Seed seed);

} // namespace pegs::snakes
