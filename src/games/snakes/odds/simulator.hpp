#pragma once

#include "engine/solver.hpp"
#include "games/snakes/odds/snakes_odds.hpp"

#include <functional>
#include <optional>
#include <utility>

namespace pegs::snakes::odds {

/// How simulated games of Snakes and Ladders ended.
struct SnakesTally {
    std::int64_t games = 0;
    std::vector<std::int64_t> wins_by_seat;
    std::vector<std::int64_t> ends_in_round; ///< Round 1 first.

    double mean_rounds() const;
    std::vector<double> shares(const std::vector<std::int64_t>& counts) const;
    std::vector<double> win_shares() const { return shares(wins_by_seat); }
};

/// Plays on from a position that awaits a roll, counting its round as the first.
Job<SnakesTally> simulate(const SnakesOdds& odds, Game from, Simulation simulation, Brains brains = {});

/// The mean rounds of a few games, from a fixed seed, or nothing as soon as that must pass `most_rounds`. A
/// crowd that bumps can take far longer than the lone token foretells, or all but for ever.
Job<std::optional<double>> trial_rounds(const SnakesOdds& odds, Game from, double most_rounds,
                                        Brains brains = {});

/// It is told of each roll, by its place in `MoveTable::throws_by_kind`, and of where that led.
using Witness = std::function<void(int thrown, const Step& step)>;

/// The winner, and the round that it won in.
using OneGame = std::function<std::pair<int, std::int64_t>(Random random, const Witness& witness)>;

/// Plays games from the start one at a time. `odds` must outlive it.
OneGame one_by_one(const SnakesOdds& odds);

/// How much simulation an answer is worth.
struct Effort {
    std::int64_t most_games = 0;
    double most_rolls = 0;
    int threads = 1;
};

/// Simulates as many games as the effort allows, from a fixed seed, so the answer is always the same.
/// Nothing if the games are so long that too few would fit.
Job<std::optional<SnakesTally>> sample(const SnakesOdds& odds, Game from, Effort effort, Brains brains = {});

} // namespace pegs::snakes::odds
