#pragma once

#include "base/system.hpp"
#include "engine/game_kind.hpp"
#include "engine/match.hpp"

namespace pegs {

using AnyMatch = std::variant<Match<snakes::Game>, Match<elimination::Game>>;

/// A match of either game as it is stored, finished or not.
struct Record {
    AnyMatch match;
    Timestamp time = 0; ///< Of its latest move.

    GameKind game() const {
        return std::visit([]<class Game>(const Match<Game>& /*any*/) { return kind_of<Game>; }, match);
    }

    bool finished() const {
        return std::visit([](const auto& any) { return any.game().over(); }, match);
    }
};

} // namespace pegs
