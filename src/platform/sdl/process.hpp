#pragma once

#include "platform/sdl/handles.hpp"

namespace pegs::platform {

/// Sets up signals, and one heap that keeps what is freed for the next picture. Call it before any thread
/// starts.
void set_up_process();

/// Hands the system the memory that is no longer used.
void return_free_memory();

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
