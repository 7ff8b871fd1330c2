#pragma once

#include "base/job.hpp"
#include "engine/solver.hpp"
#include "games/elimination/odds/match_totals.hpp"
#include "rules/elimination/game.hpp"

#include <array>
#include <map>
#include <string>

namespace pegs::elimination::odds {

/// An exact chance, in lowest terms.
struct Fraction {
    std::uint64_t numerator = 0;
    std::uint64_t denominator = 1;

    double value() const { return static_cast<double>(numerator) / static_cast<double>(denominator); }
    /// "3/8", and "0/1" and "1/1" at the ends.
    std::string text() const { return std::to_string(numerator) + '/' + std::to_string(denominator); }
    bool operator==(const Fraction&) const = default;
};

/// What a board promises if it is played on for one aim.
struct Outlook {
    Fraction win;
    double expected_score = 0;
};

/// Pegs that finish the roll, and what they leave.
struct RatedWay {
    Holes pegs;
    Outlook outlook;
    bool best = false; ///< Several may be.
};

/// Dice that may be thrown.
struct RatedDice {
    Dice dice;
    Outlook outlook;
    bool best = false;
};

/// The chance of each score that can happen.
using ScoreChances = std::map<Score, double>;

/// Every position of Elimination, solved for one aim. Threads may share it.
class EliminationOdds {
public:
    /// `Aim::win`, with ties broken by the expected score, or `Aim::lowest_score`.
    EliminationOdds(const Rules& rules, Aim aim);
    /// For the aim of best play at such a table.
    static Job<EliminationOdds> solve(Rules rules, int players);

    const Rules& rules() const { return rules_; }
    Aim aim() const { return aim_; }

    /// In any phase: before a roll, part of the way through one, or finished.
    Outlook outlook(const Pegboard& board) const;
    /// Every way to finish the roll, best first.
    std::vector<RatedWay> rank(const Pegboard& board) const;
    /// For a board that awaits a roll, best first.
    std::vector<RatedDice> rank_dice(const Pegboard& board) const;

    /// Each seat's chance to be among the game's winners.
    Job<Chances> win_chances(Game game, Brains brains = {}) const;

    /// The first of `rank`, for a whole roll: no holes if the roll loses.
    Holes best_way(Holes open, int total) const { return nth(plans_[open.bits()].ways, total); }
    /// The first of `rank_dice`.
    Dice best_dice(Holes open) const { return plans_[open.bits()].dice; }
    /// How the board may end, from any phase.
    ScoreChances score_chances(const Pegboard& board) const;
    /// How many rolls a fresh board takes, the losing one included.
    double expected_rolls() const;
    /// How many of so many fresh boards are played, if an outright win can end them.
    double expected_boards(double most) const;
    /// The total that a seat can expect to end on, unless a knockout or another's outright win comes first.
    double expected_total(const Game& game, int seat) const;

private:
    static constexpr int largest_roll = 12;
    __extension__ using Wide = unsigned __int128;

    /// An outlook in whole numbers of 1/36^holes, so that equal moves compare equal. Every roll takes a peg
    /// or ends the board, so nothing finer can arise.
    struct Worth {
        Wide score = 0;
        std::uint64_t win = 0;
        bool operator==(const Worth&) const = default;
    };
    /// What best play does at a position.
    struct Plan {
        Dice dice;
        std::array<Holes, largest_roll + 1> ways; ///< By the total rolled.
    };

    bool better(const Worth& one, const Worth& other) const;
    /// `best` may be empty, and wins a tie.
    Holes better_way(Holes best, Holes way, Holes open) const;
    /// What is open once the roll in hand, if any, is finished as well as it can be.
    Holes after_best_way(const Pegboard& board) const;
    Worth worth_of_throwing(Dice dice, Holes open) const;
    /// The chance that best play passes through each position, by the bits of its open holes. Adds up the
    /// `losses` too.
    std::vector<double> chances_to_reach(Holes start, ScoreChances& losses) const;
    Outlook outlook_of(const Worth& worth) const;
    template <class Rated, class Option, class Rate>
    std::vector<Rated> ranked(std::vector<Option> options, const Rate& rate) const;

    Rules rules_;
    Aim aim_;
    std::uint64_t certain_ = 1;
    /// In how many 36ths each total is thrown, by the number of dice.
    std::array<std::array<unsigned, largest_roll + 1>, 3> shares_{};
    std::vector<Worth> worths_; ///< Before a roll, by the bits of the open holes.
    std::vector<Plan> plans_;
    std::shared_ptr<Runs> runs_;
};

} // namespace pegs::elimination::odds
