#pragma once

#include "engine/odds.hpp"
#include "store/history/summary.hpp"

namespace pegs::store {

/// What needs no solver, for each match that is under way.
std::vector<Summary> sum_up_under_way(const PerGame<Match>& matches);

/// All that can be said quickly: not the name of the file, nor what a review finds.
Summary outline(const Record& finished);

/// Sums up finished games, and solves each table only once for all the games played at it.
class Summariser {
public:
    explicit Summariser(std::stop_token stop = {}) : watch_{std::move(stop)} {}

    /// The outline, and the review unless the game is too big. It can be slow, and throws `odds::Stopped`.
    Summary sum_up(const Record& finished);

private:
    template <class Game>
    using Solvers = std::vector<std::pair<int, Odds<Game>>>; ///< Each beside its count of players.

    template <DiceGame Game>
    const Odds<Game>& solver_for(const Match<Game>& match);
    template <DiceGame Game>
    void look_back(const Match<Game>& match, Summary& summary);

    Watch watch_;
    PerGame<Solvers> solvers_;
};

} // namespace pegs::store
