#pragma once

#include "rules/elimination/rules.hpp"
#include "rules/snakes/rules.hpp"

namespace pegs {

/// Why the window cannot draw a board, if it cannot.
std::optional<std::string> why_too_large(const snakes::Board& board);

/// Whether a game by these rules may be started in the window.
bool playable(const snakes::Rules& rules);
inline bool playable(const elimination::Rules& /*rules*/) {
    return true;
}

/// What keeps rules from being played, in words, and the nearest rules that can be.
template <class Rules>
struct Hitch {
    std::string text;
    std::optional<Rules> cured;
};

std::optional<Hitch<snakes::Rules>> find_hitch(const snakes::Rules& rules);
inline std::optional<Hitch<elimination::Rules>> find_hitch(const elimination::Rules& /*rules*/) {
    return std::nullopt;
}

} // namespace pegs
