#pragma once

#include "engine/game_info.hpp"
#include "games/elimination/odds/elimination_odds.hpp"

namespace pegs::elimination {

const GameInfo& info();
inline AnyRules any(const Rules& rules) {
    return AnyRules::of<Game>(info(), rules);
}

/// The detail of a `Choice`: how many dice to throw, or else a whole roll's pegs.
struct PlayChosen {
    using Play = std::variant<Dice, Holes>;

    Holes open; ///< Before it.
    Play chosen;
    Play best;
    bool dead_end = false; ///< The pegs left the rest of the roll impossible.
};

} // namespace pegs::elimination
