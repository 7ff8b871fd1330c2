#pragma once

#include "platform/sdl/handles.hpp"

namespace pegs::platform {

/// The connection to the display. While it lasts, SIGINT and SIGTERM arrive as events.
class Video {
public:
    /// Throws if there is no display.
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
};

/// The graphics card's renderer if there is one that works, and otherwise the software one.
Handle<SDL_Renderer, SDL_DestroyRenderer> make_renderer(SDL_Window& window);

} // namespace pegs::platform
