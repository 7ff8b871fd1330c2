#pragma once

#include "base/job.hpp"
#include "engine/solver.hpp"
#include "games/snakes/odds/lone_token.hpp"
#include "rules/snakes/game.hpp"

#include <memory>
#include <optional>

namespace pegs::snakes::odds {

/// How a race ends: round by round at first, and then with the same chance in every round.
struct RaceResult {
    std::vector<double> wins; ///< In the order of play.
    double expected_rounds = 0;
    std::vector<double> early_ends; ///< Round 1 first.
    double left = 1;                ///< The chance to outlast those rounds.
    double late_chance = 1;         ///< That of ending in each later round, once there.
    bool exact = true;              ///< False if the work ran out before the chance became steady.

    std::int64_t median_rounds() const;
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

/// Two players who bump or choose, and so cannot be solved one at a time. Each plays to win.
class Duel {
public:
    static constexpr int most_squares = 144;

    /// `table` must outlive it.
    static Job<Duel> solve(const MoveTable& table);

    /// False if the chances would not converge, and are of no use.
    bool solved() const { return solved_; }
    /// Of the player about to roll.
    double win_chance(int mine, int theirs, int stage) const {
        return nth(wins_, index({mine, theirs, stage}));
    }
    int best_stride(int mine, int theirs, int stage, int kind) const;
    /// From the start. It costs a second solve.
    Job<std::optional<double>> expected_rounds() const;

private:
    /// As the player about to roll sees it.
    struct Position {
        int mine = 0;
        int theirs = 0;
        int stage = 0;
    };

    explicit Duel(const MoveTable& table);

    int index(Position at) const { return table_.state(at.mine, at.stage) * table_.goal() + at.theirs; }
    /// For a step that does not win.
    Position after(Position at, const Step& step) const;
    double chance_after(Position at, const Step& step, const std::vector<double>& wins) const;
    /// Calls `work(block)` for each block of `positions_`, in steps.
    template <class Work>
    Job<> each_block(Work work) const;
    /// Has `improve(block, values)` sweep the positions until none changes. False if some still do.
    template <class Improve>
    Job<bool> converge(std::vector<double>& values, Improve improve) const;

    const MoveTable& table_;
    std::vector<Position> positions_; ///< The squares that play can reach, nearest the end first, at stage 0.
    std::vector<double> wins_;
    bool solved_ = false;
};

/// `play` and `simulate` refuse a board that a lone token is expected to need more turns for.
constexpr double most_expected_turns = 100'000;

/// Whether an easy or a clever computer takes the walk that ends furthest on, and not any at all. Even a
/// beginner sees a move that wins.
constexpr bool goes_furthest(Brain brain, bool furthest_wins) {
    return furthest_wins || brain == Brain::clever;
}

/// The picks that it may then make, each as likely as the next.
std::vector<int> habitual_picks(Brain brain, const Game& game);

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
    /// Once the game is won, those who play on only want to get home.
    Aim aim_in(const Game& game) const { return game.places().empty() ? aim() : Aim::fewest_turns; }
    Method method() const { return duel_ || independent() ? Method::exact : Method::simulated; }
    const LoneToken& lone() const { return *lone_; }
    /// Null unless the table is solved as one.
    const Duel* duel() const { return duel_.get(); }

    /// From any position, in the middle of a turn or a choice too.
    Job<Chances> win_chances(Game game, Brains brains = {}) const;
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
    /// Of a game that is won or awaits a roll.
    std::vector<double> duel_chances(const Game& game) const;

    Rules rules_;
    int players_;
    // Shared, so that what refers to the lone token still can after a copy or a move.
    std::shared_ptr<const LoneToken> lone_;
    std::shared_ptr<const Race> race_;
    std::shared_ptr<const Duel> duel_;
};

} // namespace pegs::snakes::odds
