#pragma once

#include "engine/solver.hpp"
#include "games/snakes/odds/duel.hpp"
#include "games/snakes/odds/race.hpp"
#include "rules/snakes/game.hpp"

#include <memory>

namespace pegs::snakes::odds {

/// `play` and `simulate` refuse a board that a lone token is expected to need more turns for.
constexpr double most_expected_turns = 100'000;

/// One of the walks on offer, and what it is worth by the aim: a chance to win, or expected turns.
struct RatedWalk {
    Walk walk;
    double value = 0;
    bool best = false; ///< Several may be.
};

/// All the odds of one table of Snakes and Ladders, by whichever solver suits it. Threads may share it.
class SnakesOdds {
public:
    static Job<SnakesOdds> solve(Rules rules, int players);

    int players() const { return players_; }
    Aim aim() const { return duel_ ? Aim::win : Aim::fewest_turns; }
    Method method() const { return duel_ || independent() ? Method::exact : Method::simulated; }
    const LoneToken& lone() const { return *lone_; }
    /// Null unless the table is solved as one.
    const Duel* duel() const { return duel_.get(); }

    /// From any position, in the middle of a turn or a choice too.
    Job<Chances> win_chances(Game game) const;
    /// The game's choices, best first.
    std::vector<RatedWalk> rank(const Game& game) const;
    /// The turns that a seat can expect to have taken on reaching the goal, at the start or the end of a
    /// game.
    double expected_total(const Game& game, int seat) const;

    const Rules& rules() const { return rules_; }
    /// The tokens as if they never met, which is the whole truth if the table is `independent`.
    const Race& race() const { return *race_; }
    bool independent() const;

private:
    SnakesOdds(Rules rules, int players) : rules_(std::move(rules)), players_(players) {}

    double value_of(const Game& game, const Walk& walk) const;
    /// Of a game that is over or awaits a roll.
    std::vector<double> duel_chances(const Game& game) const;

    Rules rules_;
    int players_;
    // Shared, so that what refers to the lone token still can after a copy or a move.
    std::shared_ptr<const LoneToken> lone_;
    std::shared_ptr<const Race> race_;
    std::shared_ptr<const Duel> duel_;
};

} // namespace pegs::snakes::odds
