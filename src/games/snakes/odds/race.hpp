#pragma once

#include "games/snakes/odds/lone_token.hpp"

namespace pegs::snakes::odds {

/// How a race ends: round by round at first, and then with the same chance in every round.
struct RaceResult {
    std::vector<double> wins; ///< In the order of play.
    double expected_rounds = 0;
    std::vector<double> early_ends; ///< Round 1 first.
    double left = 1;                ///< The chance to outlast those rounds.
    double late_chance = 1;         ///< That of ending in each later round, once there.
    bool exact = true;              ///< False if the work ran out before the chance became steady.

    long median_rounds() const;
    /// Early and late rounds alike, until what is left is too small to draw.
    std::vector<double> ends_in_round() const;
};

/// Tokens that never affect each other, so that a game is decided by how many turns each would need alone.
class Race {
public:
    /// Where a token stands.
    struct Place {
        int square = 0;
        int stage = 0;
    };

    /// `lone` must outlive it.
    static Job<Race> solve(const LoneToken& lone);

    /// The first token rolls first. Once no more than `negligible` of the games are left, the rest are
    /// estimated.
    Job<RaceResult> run(std::vector<Place> places, double negligible = 0) const;
    /// The same, for a whole game.
    Job<RaceResult> from_start(int players, double negligible = 0) const;

private:
    explicit Race(const LoneToken& lone) : lone_(lone) {}

    /// From each state's chance to finish in exactly n turns, that for n + 1.
    Job<> add_turn(const std::vector<double>& before, std::vector<double>& after) const;

    const LoneToken& lone_;
    SparseRows last_rolls_; ///< The rolls that end a turn.
    std::unique_ptr<ChainSolver> extra_rolls_;
    std::size_t round_work_ = 0;
};

} // namespace pegs::snakes::odds
