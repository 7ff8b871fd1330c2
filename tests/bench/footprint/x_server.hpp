#pragma once

#include "support/process.hpp"

#include <memory>

namespace pegs::footprint {

using Arguments = std::vector<std::string>;

/// A private Xvfb of 1920x1080 with no window manager, worked with no other program in between.
class XServer {
public:
    XServer();
    XServer(const XServer&) = delete;
    XServer& operator=(const XServer&) = delete;
    ~XServer();

    /// A command that sees this server, and keeps its files in `home`.
    test::Command command(Arguments arguments, const test::TempDir& home) const;
    /// Makes `await_window` pass over the windows that have appeared so far.
    void forget_windows();
    /// Returns as soon as a window appears. The calls below are about that window.
    void await_window();
    void move_pointer(int x, int y);
    void set_button(bool down);
    void resize(int width, int height);

private:
    struct Connection;

    test::Child server_;
    std::string display_;
    std::unique_ptr<Connection> connection_;
};

} // namespace pegs::footprint
