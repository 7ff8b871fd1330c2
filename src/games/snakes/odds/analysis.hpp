#pragma once

#include "games/snakes/odds/snakes_odds.hpp"

namespace pegs::snakes::odds {

/// How a board plays from the start.
struct SnakesAnalysis {
    // For a lone token, and never simulated.
    double expected_rolls = 0;
    double expected_turns = 0;
    long median_turns = 0;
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
    /// Games were too long to simulate, so the table's figures are for tokens that never meet.
    bool bumps_ignored = false;
};

Job<SnakesAnalysis> analyse(const SnakesOdds& odds);

} // namespace pegs::snakes::odds
