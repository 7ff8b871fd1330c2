#pragma once

#include "base/job.hpp"
#include "games/snakes/odds/lone_token.hpp"

#include <optional>

namespace pegs::snakes::odds {

/// Two players who bump or choose, and so cannot be solved one at a time. Each plays to win.
class Duel {
public:
    static constexpr int most_squares = 144;

    /// `table` must outlive it.
    static Job<Duel> solve(const MoveTable& table);

    /// False if the chances would not converge, and are of no use.
    bool solved() const { return solved_; }
    /// Of the player about to roll.
    double win_chance(int mine, int theirs, int stage) const { return wins_[index({mine, theirs, stage})]; }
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
    void rate_strides(Position at, const std::vector<double>& wins, std::vector<double>& by_stride) const;
    /// Calls `work(number)` for each of `positions_`, in steps.
    template <class Work>
    Job<> each_position(Work work) const;
    /// Sets each position's value to `improved(number, values)` until none changes. False if some still do.
    template <class Improve>
    Job<bool> converge(std::vector<double>& values, Improve improved) const;

    const MoveTable& table_;
    std::vector<Position> positions_; ///< Those that play can reach, the nearest to the end first.
    std::vector<double> wins_;
    bool solved_ = false;
};

} // namespace pegs::snakes::odds
