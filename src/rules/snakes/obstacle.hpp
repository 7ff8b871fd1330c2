#pragma once

#include "rules/snakes/rules.hpp"

namespace pegs::snakes {

/// Where a lone token can and cannot get to. Every list is in rising order.
struct Reach {
    /// Squares that it can rest on but never finish from.
    std::vector<int> traps;
    /// Jumps that no move ever takes.
    std::vector<Jump> idle_jumps;
    /// The highest square that it can rest on.
    int furthest = 0;
};

/// The dice must fit the board.
Reach reach(const Rules& rules);

/// The jumps that end where another starts. They look as if they chain, and do not.
std::vector<Jump> chains(const Board& board);

/// One house rule set to another value.
struct RuleChange {
    std::string id;
    std::string value;

    bool operator==(const RuleChange&) const = default;
};

/// Why a board and rules cannot be played.
struct Obstacle {
    enum class Kind {
        dice_too_large, ///< Their largest total exceeds the number of squares.
        no_six,         ///< A six is needed to start, and the dice have none.
        wall,           ///< No roll gets past the snakes on `squares`.
        trap,           ///< A token on one of `squares` can never finish.
    };

    Kind kind;
    std::vector<int> squares;
};

std::optional<Obstacle> find_obstacle(const Rules& rules);

/// The fewest and mildest changes that were found to make the rules playable. Empty if only changing the
/// board would.
std::vector<RuleChange> find_cure(const Rules& rules);

Rules changed(Rules rules, const std::vector<RuleChange>& changes);

/// Thrown for a game whose rules have an obstacle.
struct Unplayable : std::invalid_argument {
    Unplayable() : std::invalid_argument("this board cannot be played by these rules") {}
};

} // namespace pegs::snakes
