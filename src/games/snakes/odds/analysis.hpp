#pragma once

#include "base/job.hpp"
#include "engine/distribution.hpp"
#include "engine/solver.hpp"
#include "games/snakes/odds/snakes_odds.hpp"
#include "rules/snakes/obstacle.hpp"

namespace pegs::snakes::odds {

/// From a list of rounds, seats or squares.
template <class Figure>
ByNumber counted_from_one(const std::vector<Figure>& figures) {
    ByNumber all;
    for (const Figure figure : figures) {
        all.emplace_hint(all.end(), std::ssize(all) + 1, static_cast<double>(figure));
    }
    return all;
}

/// How a board plays from the start.
struct SnakesAnalysis {
    /// The game is too long to give figures for, and only `fewest_rolls` is known.
    bool too_long = false;

    // For a lone token, and never simulated.
    double expected_rolls = 0;
    double expected_turns = 0;
    std::optional<std::int64_t> median_turns; ///< Nothing if the work ran out first.
    int fewest_rolls = 0;
    std::vector<double> visits;

    // For the table.
    Method method = Method::exact;
    double expected_rounds = 0;
    std::vector<double> win_chance_by_seat;
    /// The chance that the game ends in round 1, 2 and so on, until what is left is too small to draw.
    std::vector<double> ends_in_round;
    /// The chance of ending in each round after those, once there, or 0 if it is not known.
    double late_chance = 0;
    /// Of `ends_in_round` alone, which is simulated for a duel too.
    Method ends_method = Method::exact;
    std::int64_t games = 0; ///< How many were simulated.
    /// Games were too long to simulate, so the table's figures are for tokens that never meet.
    bool bumps_ignored = false;
    /// The work ran out while many games were still going, so `expected_rounds` is good for a digit or two.
    bool rough = false;

    Distribution rounds() const { return Distribution(counted_from_one(ends_in_round), late_chance); }
};

/// Whether one token's moves depend on another's. Two who choose, on a board too large for a duel, only race.
bool tokens_meet(const SnakesOdds& odds);

Job<SnakesAnalysis> analyse(const SnakesOdds& odds);

/// A quick answer treats tokens as if they never met. Where they do, it is marked as an estimate.
enum class Depth { quick, full };

/// How long games last, in few enough bars to draw.
struct Spread {
    std::int64_t low = 0;  ///< The round by which a tenth of games have ended.
    std::int64_t high = 0; ///< The round by which nine tenths have.
    std::int64_t rounds_a_bar = 1;
    std::vector<double> bars; ///< Shares of games, from round 1. The longest 1% or so are left out.
    Method method = Method::exact;
};

/// How a board plays for a table.
struct BoardFigures {
    double rounds = 0;
    double rolls = 0; ///< Of all the players together.
    double first_wins = 0;
    Method method = Method::exact;
    Spread spread;
    std::vector<double> visits; ///< By square, from 0, for a lone token.
};

/// Nothing if a game is too long to finish. The rules must have no obstacle.
Job<std::optional<BoardFigures>> board_figures(Rules rules, int players, Depth depth);

/// What one jump does to a board.
struct JumpWorth {
    enum class Kind {
        changes_length,
        idle,   ///< No move takes it.
        needed, ///< The board can be played only with it.
        spoils, ///< The board can be played only without it.
        no_cure ///< The board cannot be played either way.
    };

    Jump jump;
    Kind kind = Kind::changes_length;
    double rounds_added = 0; ///< Negative if it saves some.
    Method method = Method::exact;
};

/// All that the designer of a board is told about it.
struct BoardReport {
    std::optional<Obstacle> obstacle;
    Reach reach;
    std::optional<BoardFigures> figures; ///< Nothing if there is an obstacle, or a game is too long.
    std::optional<JumpWorth> worth;      ///< Nothing unless a jump of the board was asked about.

    /// Whether a deeper look could change nothing.
    bool exact() const {
        return (!figures || figures->method == Method::exact) && (!worth || worth->method == Method::exact);
    }
};

Job<BoardReport> report_on(Rules rules, int players, std::optional<Jump> jump, Depth depth);

} // namespace pegs::snakes::odds
