#pragma once

#include "rules/elimination/rules.hpp"
#include "rules/game.hpp"

namespace pegs::elimination {

/// What a pegboard is waiting for, or how it ended.
enum class Status { roll, peg, won, lost };

/// One player's go, from a fresh board to a win or a loss.
class Pegboard {
public:
    explicit Pegboard(const Rules& rules) : Pegboard(rules, Holes::up_to(rules.holes)) {}
    /// Waiting for a roll, with only these holes open.
    Pegboard(const Rules& rules, Holes open);

    const Rules& rules() const { return rules_; }
    Status status() const { return status_; }
    bool finished() const { return status_ == Status::won || status_ == Status::lost; }
    /// The holes with no peg.
    Holes open() const { return open_; }
    /// The pegs of the latest roll, which stay apart from the others until the next.
    Holes pegging() const { return pegging_; }
    /// The latest roll; it has no faces before the first.
    const Roll& roll() const { return roll_; }
    int remaining() const { return roll_.total() - pegging_.sum(); }
    /// How many more pegs this roll may take.
    int pegs_left() const { return rules_.most_pegs - pegging_.size(); }
    /// The sets of holes that would finish the roll.
    std::vector<Holes> ways() const { return ways_to_make(remaining(), open_, pegs_left()); }
    /// Whether it was lost only because the rules allow the roll no more pegs.
    bool short_of_pegs() const;
    /// The final score, or what it would be if the board were lost now.
    Score score() const;

    std::optional<Refusal> check(const Move& move) const;
    void apply(const Move& move);

private:
    std::optional<Refusal> check_roll(const Roll& roll) const;
    std::optional<Refusal> check_peg(int hole) const;

    Rules rules_;
    Holes open_;
    Holes pegging_;
    Roll roll_;
    Status status_;
};

/// Whether Guard declines this peg: it is legal, but no way to finish the roll has it.
bool guard_declines(const Pegboard& board, int hole);

} // namespace pegs::elimination
