#pragma once

#include "engine/simulation.hpp"
#include "games/snakes/odds/snakes_odds.hpp"

#include <optional>

namespace pegs::snakes::odds {

/// How simulated games of Snakes and Ladders ended.
struct SnakesTally {
    std::int64_t games = 0;
    std::vector<std::int64_t> wins_by_seat;
    std::vector<std::int64_t> ends_in_round; ///< Round 1 first.

    double mean_rounds() const;
    std::vector<double> win_shares() const;
};

/// Plays on from a position that awaits a roll, counting its round as the first.
SnakesTally simulate(const SnakesOdds& odds, const Game& from, const Simulation& simulation,
                     const Watch& watch = {});

/// The mean rounds of a few games, from a fixed seed, or nothing as soon as that must pass `most_rounds`. A
/// crowd that bumps can take far longer than the lone token foretells, or all but for ever.
std::optional<double> trial_rounds(const SnakesOdds& odds, const Game& from, double most_rounds,
                                   const Watch& watch = {});

} // namespace pegs::snakes::odds
