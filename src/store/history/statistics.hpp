#pragma once

#include "store/history/summary.hpp"

namespace pegs::store {

/// The lowest chance to win that a player went on to win from.
struct Comeback {
    double chance = 1;
    bool simulated = false;
};

/// How one player has done at one of the games.
struct PlayerStatistics {
    Seat seat; ///< As in the latest game, and always with a name.
    int played = 0;
    int won = 0;
    /// The lowest total in a game that is scored, or else the fewest rounds that one was won in.
    std::optional<std::int64_t> best;
    int streak = 0; ///< Wins since the last game that was not won.
    int best_streak = 0;
    std::optional<Comeback> comeback;
    int choices = 0;
    int best_choices = 0;
};

/// What the games of one kind and one standing add up to.
struct Statistics {
    int games = 0;
    int unreviewed = 0;                    ///< Their comebacks and choices are not counted yet.
    std::vector<PlayerStatistics> players; ///< People before computers, then by wins and by games played.
};

/// The games come newest first. A player is known by name, and a computer by its level too.
Statistics statistics(const std::vector<Summary>& games, const GameInfo& kind, Standing standing);

} // namespace pegs::store
