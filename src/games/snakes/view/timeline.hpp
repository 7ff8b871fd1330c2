#pragma once

#include "rules/snakes/game.hpp"
#include "ui/tween.hpp"

namespace pegs::snakes {

/// When each part of a move is shown. The move itself has already been made.
struct Timeline {
    ui::Tween tumble;
    ui::Tween hops;
    ui::Tween jump;
    /// A held token shakes its head, and one that is sent to the start flies there.
    ui::Tween upset;
    /// The square that the token leaves, then every one that it touches. Empty if the event has no walk.
    std::vector<int> path;
    bool held = false;

    Seconds end() const { return upset.end(); }
};

/// How a move opens, before its token stirs, at normal speed.
struct Prelude {
    Seconds tumble = 0;
    Seconds rest = 0; ///< The dice lie still, to be read.
};

/// The square that a walk leaves, then every one that it counts.
std::vector<int> path_of(const Walk& walk, int goal);

/// `pace` stretches every part, and 0 makes the move instant.
Timeline plan_timeline(const Event& event, int goal, Seconds start, double pace, Prelude prelude = {});

} // namespace pegs::snakes
