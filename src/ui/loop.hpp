#pragma once

#include "ui/stage.hpp"
#include "ui/window.hpp"

namespace pegs::ui {

constexpr Seconds step_length = 1.0 / 120;
constexpr Seconds frame_length = 1.0 / 60;
/// After a stall or a suspend, the rest of the lost time is let go.
constexpr Seconds longest_catch_up = 0.25;

/// Watches the loop without taking part.
class Observer {
public:
    virtual ~Observer() = default;

    /// An input or a step has just been handled.
    virtual void changed(const Stage& /*stage*/) {}
    /// This page is now on screen.
    virtual void presented(const Stage& /*stage*/, const Page& /*page*/) {}
    /// Start-up, a click or a key has played out. Called once for each.
    virtual void settled() {}
};

/// Runs the stage until it is empty: fixed steps, paced frames, and sleep while nothing moves.
void run(Window& window, Stage& stage, Observer& observer);

} // namespace pegs::ui
