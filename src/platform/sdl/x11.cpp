#include "platform/sdl/fullscreen.hpp"

#include "base/handle.hpp"

#ifdef SDL_VIDEO_DRIVER_X11
#include <SDL_syswm.h>

#include <algorithm>
#include <vector>

// Xlib's macros take many common names, so it is kept to this file.
namespace pegs::platform {
namespace {

std::vector<Atom> atoms_listed(Display* display, ::Window window, const char* property) {
    constexpr long most = 1024;
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long unread = 0;
    unsigned char* bytes = nullptr;
    XGetWindowProperty(display, window, XInternAtom(display, property, False), 0, most, False, XA_ATOM, &type,
                       &format, &count, &unread, &bytes);
    const Handle<Atom, XFree> atoms(reinterpret_cast<Atom*>(bytes));
    return {atoms.get(), atoms.get() + count};
}

bool lists_fullscreen(Display* display, ::Window window, const char* property) {
    return std::ranges::count(atoms_listed(display, window, property),
                              XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False)) > 0;
}

} // namespace

bool x11_cannot_fill_screen(SDL_Window& window) {
    SDL_SysWMinfo system{};
    SDL_VERSION(&system.version);
    if (SDL_GetWindowWMInfo(&window, &system) == SDL_FALSE || system.subsystem != SDL_SYSWM_X11) {
        return false;
    }
    Display* display = system.info.x11.display;
    return !lists_fullscreen(display, XDefaultRootWindow(display), "_NET_SUPPORTED");
}

std::optional<bool> x11_says_fullscreen(const SDL_SysWMEvent& event) {
    constexpr const char* state = "_NET_WM_STATE";
    const XPropertyEvent& change = event.msg->msg.x11.event.xproperty;
    if (change.type != PropertyNotify || change.atom != XInternAtom(change.display, state, False)) {
        return std::nullopt;
    }
    return lists_fullscreen(change.display, change.window, state);
}

} // namespace pegs::platform
#else
bool pegs::platform::x11_cannot_fill_screen(SDL_Window& /*window*/) {
    return false;
}

std::optional<bool> pegs::platform::x11_says_fullscreen(const SDL_SysWMEvent& /*event*/) {
    return std::nullopt;
}
#endif
