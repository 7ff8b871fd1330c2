#pragma once

#include "games/snakes/odds/generator.hpp"

namespace pegs::snakes::odds {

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
    static Job<std::optional<Candidate>> draw(const BoardWish& wish, int slack, Random& random);

    const std::vector<Jump>& jumps() const { return jumps_; }
    Rules rules() const;
    int rows() const { return (squares() + columns() - 1) / columns(); }
    /// The most rows that a jump spans unless the length of the game calls for more.
    int usual_span() const;

    /// A random free place for a jump, spanning at most `span` rows. Nothing if the place tried is taken.
    std::optional<Shift> propose(int index, int span, Random& random) const;
    void apply(Shift shift);
    /// Moves a jump to the best-looking of a few places, if that is better than where it is.
    void tidy(int index, Random& random);

    /// How much a shift would add to `clutter`.
    int clutter_added(Shift shift) const;
    /// Grows with crossings, crowding, flat slopes and lengths that are all alike.
    long clutter() const;

private:
    Candidate(const BoardWish& wish, int slack, std::vector<int> dead_ends);

    int squares() const { return rules_.board.squares(); }
    int columns() const { return rules_.board.columns(); }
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

/// Whether a token can always finish, and every jump can be taken.
bool is_sound(const Rules& rules);

} // namespace pegs::snakes::odds
