#pragma once

#include "base/worker.hpp"
#include "ui/stage.hpp"

namespace pegs::ui {

/// All that the loop needs of the machine.
class Window {
public:
    virtual ~Window() = default;

    /// In window coordinates.
    virtual Size size() const = 0;
    virtual bool minimised() const = 0;
    /// The desktop may change this too.
    virtual bool fullscreen() const = 0;
    virtual void set_fullscreen(bool on) = 0;
    virtual std::string clipboard() = 0;
    virtual void set_clipboard(const std::string& text) = 0;
    /// Hands it to the program that the desktop has for it, and returns whether it could.
    virtual bool open_file(const std::string& /*path*/) { return false; }
    /// Turns text input on for a field at this place in the window, or off.
    virtual void accept_text(std::optional<Rect> field) = 0;
    /// Puts the picture on screen.
    virtual void present(const Canvas& canvas) = 0;
};

constexpr Seconds step_length = 1.0 / 120;
constexpr Seconds frame_length = 1.0 / 60;
/// Characters who wait are drawn less often.
constexpr Seconds calm_frame_length = 1.0 / 24;
/// After a stall or a suspend, the rest of the lost time is let go.
constexpr Seconds longest_catch_up = 0.25;
/// How long a worker with no thread may keep inputs and frames waiting.
constexpr Seconds slice_length = frame_length / 4;

/// Watches the loop without taking part.
class Observer {
public:
    virtual ~Observer() = default;

    /// An input or a step has just been handled.
    virtual void changed(const Stage& /*stage*/) {}
    /// A sentence for those who cannot see the screen.
    virtual void said(const Sentence& /*sentence*/) {}
    /// This page is now on screen.
    virtual void presented(const Stage& /*stage*/, const Page& /*page*/) {}
    /// Start-up, a click or a key has played out. Called once for each.
    virtual void settled() {}
};

/// Runs the stage in fixed steps and paced frames. The platform drives it, and does all the waiting.
class Loop {
public:
    /// Those of the workers that have no thread are given time between frames.
    Loop(Window& window, Stage& stage, Observer& observer, std::vector<Worker*> workers = {});

    /// Once the stage is empty, the program should end.
    bool running() const { return stage_.running(); }
    /// A `tick` must follow, as soon as no more inputs are queued.
    void handle(const Input& input);
    /// Does what is due, and returns when to call again: never, if only an input can change anything.
    std::optional<Seconds> tick(Seconds now);
    /// Nothing changes but characters who wait.
    bool calm() const { return !stale_ && running() && !stage_.moving(); }

private:
    Seconds frame_due() const { return next_frame_ + (calm() ? calm_frame_length - frame_length / 2 : 0); }
    bool animated() const { return running() && !window_.minimised() && stage_.animated(); }
    bool wants_frame() const { return (stale_ && running() && !window_.minimised()) || animated(); }
    void follow_fullscreen();
    void note_change();
    void tell_observer();
    void frame(Seconds now);

    Window& window_;
    Stage& stage_;
    Observer& observer_;
    std::vector<Worker*> workers_;
    std::optional<Seconds> clock_; ///< The real time that the steps have been told of, while anything moves.
    Seconds lead_ = 0;             ///< How far that is beyond the last step.
    Seconds next_frame_ = 0;
    bool stale_ = true;
    bool fullscreen_ = false; ///< What the stage and the window last agreed on.
    int unsettled_ = 1;
};

} // namespace pegs::ui
