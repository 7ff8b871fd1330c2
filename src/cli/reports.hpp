#pragma once

#include "games/elimination/odds/analysis.hpp"
#include "games/elimination/odds/simulator.hpp"
#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/odds/simulator.hpp"

#include <string>

namespace pegs::snakes {
std::string report(const odds::SnakesAnalysis& analysis, const Rules& rules);
std::string report(const odds::SnakesTally& tally, const Rules& rules);
} // namespace pegs::snakes

namespace pegs::elimination {
std::string report(const odds::EliminationAnalysis& analysis);
std::string report(const odds::EliminationTally& tally, const Pegboard& board);
} // namespace pegs::elimination

namespace pegs {

/// What they print for scripts: one line. A number too vast to hold is null.
std::string json_report(const snakes::odds::SnakesAnalysis& analysis);
std::string json_report(const snakes::odds::SnakesTally& tally, Seed seed);
std::string json_report(const elimination::odds::EliminationAnalysis& analysis);
std::string json_report(const elimination::odds::EliminationTally& tally, Seed seed);

} // namespace pegs
