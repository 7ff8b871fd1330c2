#pragma once

#include "base/handle.hpp"

#include <SDL.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace pegs::platform {

/// Copies and frees text that SDL has handed over.
inline std::string take_text(char* text) {
    const Handle<char, SDL_free> owned(text);
    return owned ? owned.get() : "";
}

/// By SDL's name for its driver, such as "x11".
inline bool display_is(std::string_view kind) {
    const char* driver = SDL_GetCurrentVideoDriver();
    return driver != nullptr && driver == kind;
}

/// What was being tried, with the reason that SDL gives.
inline std::runtime_error sdl_failure(const std::string& attempt) {
    return std::runtime_error("cannot " + attempt + ": " + SDL_GetError());
}

/// Passes on what SDL made, or throws if it made nothing.
template <class Thing>
Thing* made(Thing* thing, const std::string& attempt) {
    if (thing == nullptr) {
        throw sdl_failure(attempt);
    }
    return thing;
}

} // namespace pegs::platform
