#pragma once

#include "rules/snakes/game.hpp"
#include "ui/tween.hpp"

namespace pegs::scenes {

/// When each part of a move is shown. The move itself has already been made.
struct Timeline {
    ui::Tween tumble;
    ui::Tween hops;
    ui::Tween jump;
    /// The square that the token leaves, then every one that it touches.
    std::vector<int> path;

    ui::Seconds end() const { return jump.end(); }
};

/// `pace` stretches every part, and 0 makes the move instant.
Timeline plan_timeline(const snakes::Event& event, int goal, ui::Seconds start, double pace);

} // namespace pegs::scenes
