#pragma once

#include <SDL.h>

#include <optional>

namespace pegs::platform {

/// Whether a window fills the screen, which the game and the desktop may both change.
class Fullscreen {
public:
    explicit Fullscreen(SDL_Window& window);

    bool on() const { return (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0; }
    void set(bool on);
    /// On X11, SDL does not notice what the window manager does. Returns whether this event changed `on`.
    bool follow(const SDL_SysWMEvent& event);

private:
    void move_to(SDL_Rect place);

    SDL_Window* window_;
    std::optional<SDL_Rect> place_to_restore_;
    bool last_said_ = false; ///< By the window manager.
};

/// On X11 that is a window manager's job, and there may be none.
bool x11_cannot_fill_screen(SDL_Window& window);
/// What an X11 window manager now says of its window, if the event is about that.
std::optional<bool> x11_says_fullscreen(const SDL_SysWMEvent& event);

} // namespace pegs::platform
