#pragma once

#include "base/job.hpp"
#include "rules/snakes/rules.hpp"

#include <algorithm>
#include <optional>

namespace pegs::snakes::odds {

/// The board that somebody would like.
struct BoardWish {
    Rules rules; ///< Its board gives the name, the size and the columns. Its jumps are ignored.
    int players = 2;
    int ladders = 0;
    int snakes = 0;
    std::optional<double> rounds; ///< Expected, for the table. Any length will do if there is none.
    Seed seed = 0;
};

/// Jumps being arranged on a board. No two share a square, and none stays within a row.
class Candidate {
public:
    /// Another place for one of the jumps.
    struct Shift {
        int index = 0;
        Jump to;
    };

    /// The wish's jumps, tidily placed, with no trap and none out of reach. Nothing if that was not found.
    /// A row may hold `slack` more than its even share of the ends, and of the starts of each kind.
    static Job<std::optional<Candidate>> scatter(const BoardWish& wish, int slack, Random& random);

    const std::vector<Jump>& jumps() const { return jumps_; }
    int count() const { return count_of(jumps_); }
    Rules rules() const;
    int rows() const { return (squares() + columns() - 1) / columns(); }
    /// The most rows that a jump spans unless the length of the game calls for more.
    int usual_span() const { return std::clamp((rows() + 1) / 2, 1, 8); }

    /// A random free place for a jump, spanning at most `span` rows. Nothing if the place tried is taken.
    std::optional<Shift> propose(int index, int span, Random& random) const;
    void apply(Shift shift);
    /// Moves a jump to the best-looking of a few places, if that is better than where it is.
    void tidy(int index, Random& random);

    /// How much a shift would add to `clutter`.
    int clutter_added(Shift shift) const { return clutter_of(shift) - clutter_of(in_place(shift.index)); }
    /// Grows with crossings, crowding, flat slopes and lengths that are all alike.
    long clutter() const;

private:
    Candidate(const BoardWish& wish, int slack, std::vector<int> dead_ends);

    int squares() const { return rules_.board.squares(); }
    int columns() const { return rules_.board.columns(); }
    Shift in_place(int index) const { return {index, nth(jumps_, index)}; }
    bool fits(Shift shift) const;
    bool crowds_a_row(Shift shift) const;
    int clutter_of(Shift shift) const;
    /// Like `tidy`, but the jump must move. False if there is no room.
    bool place(int index, Random& random);
    Job<bool> mend(Random& random);

    Rules rules_;
    int snakes_; ///< They come first in `jumps_`.
    int slack_;
    std::vector<int> dead_ends_; ///< Squares that no roll leaves. The first snakes have their heads there.
    std::vector<Jump> jumps_;    ///< From 0 to 0 until placed.
    std::vector<bool> taken_;    ///< By square.
};

/// How far `length` is from `aim`, as a share of the greater: from -1 (far too long) to 1 (far too short).
double length_gap(double length, double aim);

/// Moves jumps about until a board has a given length. One solve says, for every square, how often it is
/// landed on and how far it is from the end, and that foretells the effect of any move without solving again.
class LengthSearch {
public:
    /// A candidate, and its odds.
    struct Solved {
        Candidate candidate;
        /// The rounds of tokens that never meet or, on a board too large for that to be quick, one's turns.
        double length = 0;
        double turns = 0; ///< Of a lone token.
        std::vector<double> visits;
        std::vector<double> turns_from;
    };

    LengthSearch(int players, Random random) : players_(players), random_(random) {}

    /// Nothing if the board has a trap or an idle jump, or is too long to play.
    Job<std::optional<Solved>> solve(const Candidate& candidate);
    /// As near to the aim as it can get, by the moves that look best.
    Job<Solved> steer(Solved from, double aim);
    /// Tidies and steers by turns, for a fixed amount of work, and keeps the best.
    Job<Solved> polish(Solved from, double aim);
    /// How much has been done so far.
    long work() const { return work_; }

private:
    Job<Candidate> moved(const Solved& from, double wanted, int span);

    int players_;
    Random random_;
    long work_ = 0; ///< Counted, not timed, so that every machine stops at the same place.
};

} // namespace pegs::snakes::odds
