#pragma once

#include "rules/elimination/puzzle.hpp"
#include "rules/game.hpp"

namespace pegs::elimination {

/// The next thing to do in a puzzle, and why.
struct Step {
    enum class Reason {
        wrong_peg,    ///< These pegs must come out: with them in, the rolls cannot all be made.
        only_way,     ///< Nothing else can still make the roll.
        only_place,   ///< Nothing else can still use `hole`.
        others_fail,  ///< Each other way to make the roll leaves the rest impossible.
        one_of_twins, ///< So it is unless one of the rolls of this total has these pegs.
    };

    Reason reason = Reason::only_way;
    int roll = 0;
    Holes pegs; ///< Unless they are wrong, all of the roll's, with any that are in already.
    int hole = 0;

    bool operator==(const Step&) const = default;
};

/// A puzzle and the pegs that are in it. Rolls are counted from 0.
class PuzzleBoard {
public:
    explicit PuzzleBoard(Puzzle puzzle) : puzzle_(std::move(puzzle)), pegs_(puzzle_.rolls.size()) {}

    const Puzzle& puzzle() const { return puzzle_; }
    /// By roll.
    const std::vector<Holes>& pegs() const { return pegs_; }
    /// The puzzle's holes that have no peg.
    Holes free() const;
    std::optional<int> roll_of(int hole) const;
    int remaining(int roll) const { return nth(puzzle_.rolls, roll).total() - nth(pegs_, roll).sum(); }
    /// No roll can have too much, so with every hole pegged each is made.
    bool solved() const { return free().empty(); }

    /// Changes nothing if it says why.
    std::optional<Refusal> peg(int roll, int hole);
    void take_out(int hole);

    /// It must not be solved.
    Step next_step() const;

private:
    /// The solution's share for each roll, given the pegs that are in, or else a peg that is wrong.
    std::variant<std::vector<Holes>, Step> shares() const;

    Puzzle puzzle_;
    std::vector<Holes> pegs_;
};

} // namespace pegs::elimination
