#pragma once

#include "odds/chances.hpp"
#include "odds/watch.hpp"
#include "rules/elimination/game.hpp"

namespace pegs::odds {

/// An exact chance, in lowest terms.
struct Fraction {
    std::uint64_t numerator = 0;
    std::uint64_t denominator = 1;

    double value() const;
    /// "3/8", and "0/1" and "1/1" at the ends.
    std::string text() const;
    bool operator==(const Fraction&) const = default;
};

/// What a board promises if it is played on for one aim.
struct Outlook {
    Fraction win;
    double expected_score = 0;
};

/// Pegs that finish the roll, and what they leave.
struct RatedWay {
    elimination::Holes pegs;
    Outlook outlook;
    bool best = false; ///< Several may be.
};

/// Dice that may be thrown.
struct RatedDice {
    Dice dice;
    Outlook outlook;
    bool best = false;
};

/// Every position of Elimination, solved for one aim. Threads may share it.
class EliminationOdds {
public:
    /// `Aim::win`, with ties broken by the expected score, or `Aim::lowest_score`.
    EliminationOdds(const elimination::Rules& rules, Aim aim);
    /// For the aim of best play at such a table.
    EliminationOdds(const elimination::Rules& rules, int players, const Watch& watch = {});

    const elimination::Rules& rules() const;
    Aim aim() const;

    /// In any phase: before a roll, part of the way through one, or finished.
    Outlook outlook(const elimination::Pegboard& board) const;
    /// Every way to finish the roll, best first.
    std::vector<RatedWay> rank(const elimination::Pegboard& board) const;
    /// For a board that awaits a roll, best first.
    std::vector<RatedDice> rank_dice(const elimination::Pegboard& board) const;

    /// Alone, the chance to clear every board. With others, the chance to have or share the lowest total.
    /// It can be slow.
    Chances win_chances(const elimination::Game& game, const Watch& watch = {}) const;
};

} // namespace pegs::odds
