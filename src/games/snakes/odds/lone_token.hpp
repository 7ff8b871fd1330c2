#pragma once

#include "base/job.hpp"
#include "games/snakes/odds/chain.hpp"
#include "rules/snakes/rules.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

namespace pegs::snakes::odds {

/// The throws that the rules cannot tell apart.
struct RollKind {
    int ways = 0;
    std::vector<int> strides; ///< What the player may choose between, as the table numbers them.
};

/// What one stride does to a token.
struct Step {
    std::int16_t landed = 0;
    std::int16_t to = 0;
    std::int8_t stage = 0; ///< Of the turn afterwards: 0 if it has ended.
    bool again = false;    ///< The same player rolls next. Never so on the last square.
    bool bumps = false;    ///< Other tokens on `to` go back to the start.
    bool moved = false;    ///< The token was not held, and so came down on `landed`.
};

/// Every move of a lone token, asked of the rules once and kept flat. The solvers know no other rules.
class MoveTable {
public:
    static Job<MoveTable> tabulate(Rules rules);

    /// Every throw, those of the first kind first.
    static std::vector<Roll> throws_by_kind(const Rules& rules);

    int start() const { return start_; }
    int goal() const { return goal_; }
    /// A stage is the count of a turn's earlier rolls, as far as the rules care.
    int stages() const { return stages_; }
    int stage_after(int earlier_rolls) const { return earlier_rolls % stages_; }
    /// The sum of all the kinds' ways.
    int throws() const { return throws_; }
    const std::vector<RollKind>& kinds() const { return kinds_; }
    int strides() const { return count_of(strides_); }

    /// Whether any roll leaves the player a choice.
    bool has_choices() const {
        return std::ranges::any_of(kinds_, [](const RollKind& kind) { return kind.strides.size() > 1; });
    }

    /// A state is a square and a stage, numbered from 0. The goal's is the first past the count.
    int states() const { return goal_ * stages_; }
    int state(int square, int stage) const { return square * stages_ + stage; }
    int state_after(const Step& step) const { return state(step.to, step.stage); }
    /// Calls `work(state)` for each, in steps.
    template <class Work>
    Job<> each_state(Work work) const {
        const std::size_t cost = 20 * (strides_.size() + kinds_.size());
        return in_steps(to_size(states()), cost,
                        [work](std::size_t state) { work(static_cast<int>(state)); });
    }
    /// By stride.
    std::span<const Step> steps(int state) const {
        return std::span(steps_).subspan(to_size(state) * strides_.size(), strides_.size());
    }

    /// For any square from 0 to the one before the goal.
    const Step& step(int square, int stage, int stride) const {
        return nth(steps_, (square * stages_ + stage) * strides() + stride);
    }

private:
    explicit MoveTable(const Rules& rules);

    int start_;
    int goal_;
    int stages_;
    int throws_ = 0;
    std::vector<Stride> strides_;
    std::vector<RollKind> kinds_;
    std::vector<Step> steps_;
};

/// One token with the board to itself, as a Markov chain. Given a choice, it plays for the fewest turns.
class LoneToken {
public:
    /// The rules must have no obstacle.
    static Job<LoneToken> solve(Rules rules);

    const MoveTable& table() const { return table_; }
    /// The stride to take with a roll of this kind.
    int best_stride(int square, int stage, int kind) const {
        const std::size_t row = to_size(table_.state(square, stage)) * table_.kinds().size();
        return nth(table_.kinds(), kind).strides[picks_.empty() ? 0 : picks_[row + to_size(kind)]];
    }

    /// False if the game is so long that rounding, or the limit on the work, would spoil the figures.
    bool has_figures() const { return has_figures_; }
    /// From the start. Without `has_figures`, the first two only tell that the game is long.
    double expected_turns() const { return expected_turns(table_.start(), 0); }
    double expected_rolls() const;
    int fewest_rolls() const { return fewest_rolls_; }
    /// Counting the turn under way; 0 on the last square.
    double expected_turns(int square, int stage) const;
    /// By square, from 0: how often in a game a move is expected to land on it, or a jump to end there.
    std::vector<double> visits() const;

    /// Calls `take(step, chance)` for each way that best play may move from a state.
    template <class Take>
    void each_move(int state, const Take& take) const {
        auto ways = ways_.begin() + std::ptrdiff_t{state} * table_.strides();
        for (const Step& step : table_.steps(state)) {
            if (*ways > 0) {
                take(step, static_cast<double>(*ways) / table_.throws());
            }
            ++ways;
        }
    }

private:
    explicit LoneToken(MoveTable table) : table_(std::move(table)) {}

    /// Takes the longest stride with every roll.
    Job<> make_first_picks();
    /// Finds the turns that the picks lead to, and returns the solver, which can tell more.
    Job<std::unique_ptr<ChainSolver>> count_turns();
    /// Takes the stride that leaves the least to do, by state. False if no pick changed.
    Job<bool> improve_picks(const std::vector<double>& to_do, double turn_cost);
    /// The expected turns once more, from the stays. A solver that ran out of work would not agree with
    /// itself.
    Job<double> recount_turns() const;

    MoveTable table_;
    std::vector<std::uint8_t> picks_; ///< By state and kind; empty if there is never a choice.
    std::vector<std::uint16_t> ways_; ///< By state and stride, with how many of the throws it is picked.
    std::vector<double> turns_;       ///< Expected, by state.
    std::vector<double> stays_;       ///< The rolls that a game is expected to make in each state.
    int fewest_rolls_ = 0;
    bool tangled_ = false; ///< The direct solver has given up.
    bool has_figures_ = false;
};

} // namespace pegs::snakes::odds
