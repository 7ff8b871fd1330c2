#pragma once

#include "base/watch.hpp"
#include "engine/match.hpp"
#include "engine/odds.hpp"

namespace pegs {

/// How a game stood after some of its moves.
struct Moment {
    std::size_t moves = 0;
    Chances chances;
    /// For a lone player, who has nobody to lead: the square reached, or the total score to expect.
    double progress = 0;
};

/// What a player can decide on: dice to throw, a whole roll's pegs, or a walk.
using Play = std::variant<Dice, elimination::Holes, snakes::Walk>;

/// A decision that could have been made another way.
struct Choice {
    std::size_t moves_before = 0;
    int round = 1;
    Roll roll;               ///< The roll that was used, or that the chosen dice then showed.
    elimination::Holes open; ///< Before it, in Elimination.
    Play chosen;
    Play best;
    bool was_best = false; ///< A choice that loses only a tie-break is not, though it costs nothing.
    bool dead_end = false; ///< The pegs left the rest of the roll impossible.
    double cost = 0;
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
    std::vector<Moment> moments;   ///< From the start to the end; evenly thinned in a long game.
    std::vector<Account> accounts; ///< By seat.

    bool has_choices() const;
    bool with_ties() const { return moments.front().chances.with_ties; }
};

/// The match must be over, and the odds those of its table. It can be slow.
template <DiceGame Game>
Review review(const Match<Game>& match, const Odds<Game>& odds, const Watch& watch = {});

} // namespace pegs
