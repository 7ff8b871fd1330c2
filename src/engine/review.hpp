#pragma once

#include "engine/game_info.hpp"

namespace pegs {

/// How a game stood after some of its moves.
struct Moment {
    std::size_t moves = 0;
    Chances chances;
    /// For a lone player, who has nobody to lead: as the solver measures it.
    double progress = 0;
};

/// One player's game: `start + luck - cost = result`. More is always better, so by the aim the figures are a
/// chance to win, or minus the turns, or minus the score. What others did counts as luck.
struct Account {
    double start = 0;
    double luck = 0;
    double cost = 0;
    double result = 0; ///< For a token that never finished, it includes the turns still to be expected.
    double lowest_chance = 1; ///< Among the review's moments.
    std::vector<Choice> choices;

    int best_choices() const;
};

/// All that can be said of a game by looking back at it.
struct Review {
    static constexpr std::size_t most_moments = 240;
    static constexpr std::size_t most_slow_moments = 40;

    Aim aim = Aim::win;
    Method method = Method::exact; ///< That of the least sure moment.
    std::vector<Moment> moments;   ///< From the start to the win; evenly thinned in a long game.
    std::vector<Account> accounts; ///< By seat.

    bool has_choices() const;
    bool with_ties() const { return moments.front().chances.with_ties; }
};

/// The match must be over. Its solver, if one is at hand, saves solving again.
Job<Review> review(Match match, SharedSolver solver = nullptr);

} // namespace pegs
