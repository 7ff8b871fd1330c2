#pragma once

#include "x_server.hpp"

#include <array>

namespace pegs::footprint {

/// The real program with an empty data folder, played by mouse and followed through --trace.
/// Starting it and each action return once the result is on screen.
class Player {
public:
    /// `preload` names a library to load into the program.
    Player(XServer& server, Arguments flags, const std::string& preload = "");

    void click(const std::string& control);
    /// The place is in parts of the control's width and height.
    void point_at(const std::string& control, double across = 0.5, double down = 0.5);
    void release();
    void resize(int width, int height);
    /// Rolls, or starts the next game if this one is over.
    void play_on();

    bool offers(const std::string& control) const { return controls_.contains(control); }
    const test::Child& program() const { return program_; }

private:
    void read_until(const std::string& event);

    XServer* server_;
    test::TempDir home_;
    test::Child program_;
    std::map<std::string, std::array<double, 4>> controls_; ///< The x, y, w and h of each.
};

} // namespace pegs::footprint
