#pragma once

#include "base/job.hpp"
#include "games/snakes/odds/generator_recipes.hpp"

#include <algorithm>
#include <optional>

namespace pegs::snakes::odds {

/// Jumps being arranged on a board. No two share a square, and none stays within a row.
class Candidate {
public:
    /// Another place for one of the jumps. From 0 to 0 takes it off the board.
    struct Shift {
        int index = 0;
        Jump to;
    };

    /// The recipe's jumps, tidily placed, with no trap and none out of reach. Nothing if that was not found.
    static Job<std::optional<Candidate>> scatter(const Rules& rules, Recipe recipe, Random& random);

    const std::vector<Jump>& jumps() const { return jumps_; }
    int count() const { return count_of(jumps_); }
    Rules rules() const;
    bool roams_freely() const { return recipe_.roam >= squares(); }

    /// A random free place for a jump. Nothing if the place tried is taken.
    std::optional<Shift> propose(int index, Random& random) const;
    void apply(Shift shift);
    /// Moves a jump to the best-looking of a few places, if that is better than where it is.
    void tidy(int index, Random& random);

    /// How much a shift would add to `clutter`.
    int clutter_added(Shift shift) const { return clutter_of(shift) - clutter_of(in_place(shift.index)); }
    /// Grows with crossings, crowding, flat slopes and lengths that are all alike.
    std::int64_t clutter() const;

private:
    /// The squares from `first` to `last`.
    struct Stretch {
        int first = 0;
        int last = 0;

        int distance_to(int square) const { return std::max({first - square, square - last, 0}); }
    };

    Candidate(Rules rules, Recipe recipe);

    int squares() const { return rules_.board.squares(); }
    int columns() const { return rules_.board.columns(); }
    int rows() const { return rules_.board.rows(); }
    bool is_snake(int index) const { return index < recipe_.snakes; }
    bool is_pinned(int index) const { return index < count_of(dead_ends_); }
    bool is_spare(int index) const {
        return !is_pinned(index) && (is_snake(index) ? recipe_.spare_snakes : recipe_.spare_ladders);
    }
    /// Where a jump should start, so that those of its kind are spread evenly.
    Stretch home_of(int index) const;
    Shift in_place(int index) const { return {index, nth(jumps_, index)}; }
    bool fits(Shift shift) const;
    bool crowds_a_row(Shift shift) const;
    int clutter_of(Shift shift) const;
    /// Like `tidy`, but the jump must move. False if there is no room.
    bool place(int index, Random& random);
    Job<bool> mend(Random& random);

    Rules rules_;
    Recipe recipe_;
    int first_liking_ = 0;       ///< Which of the lengths the first jump likes.
    std::vector<int> dead_ends_; ///< The first snakes have their heads there.
    std::vector<Jump> jumps_;    ///< Snakes first, from the top down. From 0 to 0 if not placed.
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
    /// Whether it has done all the work that one wish is worth. It then steers no more.
    bool exhausted() const;
    /// From 0 to 1. Nobody knows how long a search will take, so it slows as it goes on.
    double done() const;

private:
    Job<Candidate> moved(const Solved& from, double wanted, bool strained);

    int players_;
    Random random_;
    std::int64_t solves_ = 0;
    std::int64_t work_ = 0; ///< Counted, not timed, so that every machine stops at the same place.
};

} // namespace pegs::snakes::odds
