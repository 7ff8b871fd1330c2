#pragma once

#include "console/game_text.hpp"
#include "games/elimination/odds/analysis.hpp"

namespace pegs::elimination {

std::unique_ptr<GameText> as_text(GameFlags& given);

Command puzzle_command(GameFlags& given);

/// What `analyse` and `simulate` print: for people, for spreadsheets, and as one line for scripts.
std::string report(const odds::EliminationAnalysis& analysis);
std::string report(const odds::EliminationTally& tally, const Distribution& exact, const Pegboard& board);
std::string csv_report(const odds::EliminationAnalysis& analysis);
std::string csv_report(const odds::EliminationTally& tally, const Distribution& exact);
std::string json_report(const odds::EliminationAnalysis& analysis);
std::string json_report(const odds::EliminationTally& tally, const Distribution& exact, Seed seed);

} // namespace pegs::elimination
