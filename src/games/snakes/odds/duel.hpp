#pragma once

#include "base/watch.hpp"
#include "games/snakes/odds/move_table.hpp"

#include <optional>

namespace pegs::snakes::odds {

/// Two players who bump or choose, and so cannot be solved one at a time. Each plays to win.
class Duel {
public:
    static constexpr int most_squares = 144;

    /// `table` must outlive it.
    explicit Duel(const MoveTable& table, const Watch& watch = {});

    /// False if the chances would not settle, and are of no use.
    bool solved() const { return solved_; }
    /// Of the player about to roll.
    double win_chance(int mine, int theirs, int stage) const { return wins_[index({mine, theirs, stage})]; }
    int best_stride(int mine, int theirs, int stage, int kind) const;
    /// From the start. It costs a second solve.
    std::optional<double> expected_rounds(const Watch& watch = {}) const;

private:
    /// As the player about to roll sees it.
    struct Position {
        int mine = 0;
        int theirs = 0;
        int stage = 0;
    };

    int index(Position at) const { return table_.state(at.mine, at.stage) * table_.goal() + at.theirs; }
    /// For a step that does not win.
    Position after(Position at, const Step& step) const;
    double chance_after(Position at, const Step& step, const std::vector<double>& wins) const;
    void rate_strides(Position at, const std::vector<double>& wins, std::vector<double>& by_stride) const;
    void improve_wins(std::vector<double>& wins) const;
    /// By position and stride, with how many of the throws best play takes it.
    std::vector<std::uint16_t> stride_ways(const Watch& watch) const;
    void improve_turns(std::vector<double>& turns, const std::vector<std::uint16_t>& ways) const;

    const MoveTable& table_;
    std::vector<Position> positions_; ///< Those that play can reach, the nearest to the end first.
    std::vector<double> wins_;
    bool solved_ = false;
};

} // namespace pegs::snakes::odds
