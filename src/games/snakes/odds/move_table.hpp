#pragma once

#include "base/job.hpp"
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

    int start() const { return start_; }
    int goal() const { return goal_; }
    /// A stage is the count of a turn's earlier rolls, as far as the rules care.
    int stages() const { return stages_; }
    int stage_after(int earlier_rolls) const { return earlier_rolls % stages_; }
    /// The sum of all the kinds' ways.
    int throws() const { return throws_; }
    const std::vector<RollKind>& kinds() const { return kinds_; }
    int strides() const { return static_cast<int>(strides_.size()); }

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
        return in_steps(static_cast<std::size_t>(states()), cost,
                        [work](std::size_t state) { work(static_cast<int>(state)); });
    }
    /// By stride.
    std::span<const Step> steps(int state) const {
        return std::span(steps_).subspan(static_cast<std::size_t>(state) * strides_.size(), strides_.size());
    }

    /// For any square from 0 to the one before the goal.
    const Step& step(int square, int stage, int stride) const {
        return steps_[(square * stages_ + stage) * strides() + stride];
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

} // namespace pegs::snakes::odds
