#pragma once

#include "words/table.hpp"

#include "rules/elimination/game.hpp"

namespace pegs::words {

/// Gently, why a click on this hole changed nothing.
std::string why_ignored(Refusal refusal, int hole, const elimination::Pegboard& board);

/// Why a lost board could go no further.
std::string why_lost(const elimination::Pegboard& board);

/// Where a game stands, in a few words.
std::string standing(const Match<elimination::Game>& match);

} // namespace pegs::words
