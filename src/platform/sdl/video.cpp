#include "platform/sdl/sdl_window.hpp"
#include "platform/sdl/system.hpp"

namespace pegs::platform {

Video::Video() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Without this, a long composition arrives in pieces.
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    connect_to_display();
    // Outside a text field, an input method would take the keys for itself.
    SDL_StopTextInput();
}

Video::~Video() {
    SDL_VideoQuit();
    SDL_Quit();
}

Handle<SDL_Renderer, SDL_DestroyRenderer> make_renderer(SDL_Window& window) {
    const char* asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    const bool accelerated =
        asked != nullptr && *asked != '\0' ? SDL_strcasecmp(asked, "software") != 0 : acceleration_pays();
    SDL_Renderer* renderer =
        accelerated ? SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC)
                    : nullptr;
    if (renderer == nullptr) {
        // SDL would otherwise send even these pixels through OpenGL, as it must on Wayland.
        if (display_is("x11")) {
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
        renderer = SDL_CreateRenderer(&window, -1, SDL_RENDERER_SOFTWARE);
    }
    return Handle<SDL_Renderer, SDL_DestroyRenderer>(made(renderer, "draw in the window"));
}

} // namespace pegs::platform
