#pragma once

#include "base/watch.hpp"
#include "base/worker.hpp"
#include "engine/odds.hpp"

namespace pegs {

/// Keeps the solver of the table that was last asked about, and has it built in the background.
template <class Game>
class SolverCache {
public:
    /// Never waits: it gives null until the solver is ready, and the loop then draws again.
    std::shared_ptr<const Odds<Game>> odds(Worker& worker, const typename Game::Rules& rules, int players) {
        if (rules != rules_ || players != players_) {
            rules_ = rules;
            players_ = players;
            solving_ = worker.start([rules, players](const std::stop_token& stop) {
                return std::make_shared<const Odds<Game>>(
                    Watch{stop}.follow(Odds<Game>::solve(rules, players)));
            });
        }
        return solving_.result() != nullptr ? *solving_.result() : nullptr;
    }

private:
    typename Game::Rules rules_;
    int players_ = 0;
    Task<std::shared_ptr<const Odds<Game>>> solving_;
};

} // namespace pegs
