#pragma once

#include "platform/desktop.hpp"

namespace pegs::test {

/// The real program on a desktop of its own, worked as a player would and followed through --trace.
/// Each action returns once it has played out and is on screen.
class RunningGame {
public:
    using Variables = std::map<std::string, std::string>;

    explicit RunningGame(Arguments flags, const std::string& program = PEGS_PROGRAM,
                         const Variables& variables = {})
        : RunningGame({}, std::move(flags), program, variables) {}
    RunningGame(const Desktop::Kind& kind, Arguments flags, const std::string& program = PEGS_PROGRAM,
                const Variables& variables = {});

    void click(const std::string& control) { click(box(control).centre()); }
    void click(Point at);
    void drag(Point from, Point to);
    /// Keys by xdotool's names, such as "space" or "shift+Tab".
    void press(const Arguments& keys);
    void resize(int width, int height);
    /// Sends a signal, and waits for the end.
    Outcome stop(int signal);
    /// Clicks a control that ends the program.
    Outcome leave_by(const std::string& control);
    /// Follows the trace up to the next event of this kind.
    void read_until(const std::string& event);

    const Desktop& desktop() const { return desktop_; }
    const std::string& screen() const { return screen_; }
    /// In window coordinates.
    Rect box(const std::string& control) const;
    /// A field of the latest state, as JSON.
    std::string state(const std::string& field) const { return state_.at(field); }
    const std::vector<std::string>& ignored() const { return ignored_; }
    /// The screen, on which the window is at the top left.
    Screenshot screenshot() const { return desktop_.screenshot(); }

private:
    void send_click(Point at) const;
    void on_window(Arguments action) const;

    Desktop desktop_;
    Child program_;
    std::string screen_;
    std::map<std::string, Rect> boxes_;
    std::map<std::string, std::string> state_;
    std::vector<std::string> ignored_;
};

} // namespace pegs::test
