#include "platform/sdl/fullscreen.hpp"

#include "platform/sdl/handles.hpp"

#include <utility>

namespace pegs::platform {

Fullscreen::Fullscreen(SDL_Window& window) : window_(&window) {
    SDL_EventState(SDL_SYSWMEVENT, display_is("x11") ? SDL_ENABLE : SDL_IGNORE);
}

void Fullscreen::set(bool on) {
    if (SDL_Rect display{}; on && x11_cannot_fill_screen(*window_) &&
                            SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window_), &display) == 0) {
        SDL_Rect& place = place_to_restore_.emplace();
        SDL_GetWindowPosition(window_, &place.x, &place.y);
        SDL_GetWindowSize(window_, &place.w, &place.h);
        move_to(display);
    }
    SDL_SetWindowFullscreen(window_, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (!on && place_to_restore_) {
        move_to(*std::exchange(place_to_restore_, std::nullopt));
    }
}

bool Fullscreen::follow(const SDL_SysWMEvent& event) {
    // Only a change counts, as the window manager may not have got to the game's own request yet.
    const bool said = x11_says_fullscreen(event).value_or(last_said_);
    const bool changed = std::exchange(last_said_, said) != said;
    // SDL itself takes a minimised window out of full screen, and puts it back later.
    if (!changed || said == on() || (SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0) {
        return false;
    }
    set(said);
    return true;
}

void Fullscreen::move_to(SDL_Rect place) {
    SDL_SetWindowSize(window_, place.w, place.h);
    SDL_SetWindowPosition(window_, place.x, place.y);
}

} // namespace pegs::platform
