#pragma once

#include "odds/elimination/analysis.hpp"
#include "odds/elimination/simulator.hpp"
#include "odds/snakes/analysis.hpp"
#include "odds/snakes/simulator.hpp"

#include <string>

namespace pegs::cli {

/// What `analyse` and `simulate` print for people.
std::string report(const odds::SnakesAnalysis& analysis, const snakes::Rules& rules);
std::string report(const odds::SnakesTally& tally, const snakes::Rules& rules);
std::string report(const odds::EliminationAnalysis& analysis);
std::string report(const odds::EliminationTally& tally, const elimination::Pegboard& board);

/// What they print for scripts: one line. A number too vast to hold is null.
std::string json_report(const odds::SnakesAnalysis& analysis);
std::string json_report(const odds::SnakesTally& tally, Seed seed);
std::string json_report(const odds::EliminationAnalysis& analysis);
std::string json_report(const odds::EliminationTally& tally, Seed seed);

} // namespace pegs::cli
