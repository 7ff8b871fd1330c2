#include "x_server.hpp"

#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>
#include <poll.h>

#include <stdexcept>

namespace pegs::footprint {

struct XServer::Connection {
    Display* display = nullptr;
    Window window = 0;
};

XServer::XServer()
    : server_({{"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1920x1080x24"}}) {
    const std::optional<std::string> number = server_.read_line();
    display_ = ':' + number.value_or("");
    Display* display = number ? XOpenDisplay(display_.c_str()) : nullptr;
    if (display == nullptr) {
        throw std::runtime_error("Xvfb did not start: " + server_.errors());
    }
    connection_ = std::make_unique<Connection>(Connection{display});
    XSelectInput(display, XDefaultRootWindow(display), SubstructureNotifyMask);
}

XServer::~XServer() {
    XCloseDisplay(connection_->display);
}

test::Command XServer::command(Arguments arguments, const test::TempDir& home) const {
    test::Command command{std::move(arguments)};
    command.environment = {{"DISPLAY", display_},
                           {"XDG_DATA_HOME", home.path().string()},
                           {"XDG_CONFIG_HOME", home.path().string()},
                           {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                           {"WAYLAND_DISPLAY", std::nullopt},
                           {"XMODIFIERS", std::nullopt},
                           {"SDL_VIDEODRIVER", std::nullopt},
                           {"SDL_RENDER_DRIVER", "software"},
                           // Sound is mixed as if there were a device.
                           {"SDL_AUDIODRIVER", "dummy"},
                           // The peers are spared what they have no use for: OpenGL alone doubles their size.
                           {"GDK_GL", "disable"},
                           {"GSETTINGS_BACKEND", "memory"},
                           {"NO_AT_BRIDGE", "1"}};
    return command;
}

void XServer::forget_windows() {
    XSync(connection_->display, True);
}

void XServer::await_window() {
    XEvent event{};
    while (XCheckTypedEvent(connection_->display, MapNotify, &event) == 0) {
        pollfd socket{.fd = XConnectionNumber(connection_->display), .events = POLLIN};
        if (poll(&socket, 1, static_cast<int>(test::Child::patience.count())) <= 0) {
            throw std::runtime_error("no window appeared");
        }
    }
    connection_->window = event.xmap.window;
}

void XServer::move_pointer(int x, int y) {
    XWarpPointer(connection_->display, 0, connection_->window, 0, 0, 0, 0, x, y);
    XFlush(connection_->display);
}

void XServer::set_button(bool down) {
    XTestFakeButtonEvent(connection_->display, 1, down ? True : False, 0);
    XFlush(connection_->display);
}

void XServer::resize(int width, int height) {
    XMoveResizeWindow(connection_->display, connection_->window, 0, 0, static_cast<unsigned>(width),
                      static_cast<unsigned>(height));
    XFlush(connection_->display);
}

} // namespace pegs::footprint
