#pragma once

#include "games/snakes/odds/generator_candidate.hpp"

namespace pegs::snakes::odds {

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

    /// Nothing if the board is unsound or too long to play.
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
