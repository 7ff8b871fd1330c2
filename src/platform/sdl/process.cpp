#include "platform/sdl/sdl_window.hpp"

#include "base/files.hpp"
#include "base/terminal.hpp"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace pegs::platform {
namespace {

/// What Mesa, NVIDIA and WSL drivers draw through.
constexpr std::array graphics_devices{"/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"};

bool is_set(const char* variable) {
    return !environment_variable(variable).empty();
}

// Left to itself, SDL ends on a driver that shows nothing, and the game would seem to hang.
void connect_to_display() {
    if (is_set("SDL_VIDEODRIVER")) {
        if (SDL_VideoInit(nullptr) != 0) {
            throw sdl_failure("open the display that SDL_VIDEODRIVER asks for");
        }
        return;
    }
    // A Wayland desktop offers X11 too, but stretches what is drawn through it.
    const bool connected = (is_set("WAYLAND_DISPLAY") && SDL_VideoInit("wayland") == 0) ||
                           (is_set("DISPLAY") && SDL_VideoInit("x11") == 0);
    if (!connected) {
        throw std::runtime_error("cannot open a display: start the game from a desktop, or play in the "
                                 "terminal with pegs-and-ladders-cli");
    }
}

// OpenGL without a graphics card is several times slower and larger than the software renderer.
// But on Wayland that goes through OpenGL as well, and does not have all the pixels of a scaled screen.
bool wants_acceleration() {
    if (const char* asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER); asked != nullptr && *asked != '\0') {
        return SDL_strcasecmp(asked, "software") != 0;
    }
    return display_is("wayland") || std::ranges::any_of(graphics_devices, is_there);
}

} // namespace

void set_up_process() {
    survive_size_limit();
#ifdef __GLIBC__
    // Fresh memory costs a page fault for every 4 kB, which takes longer than painting it.
    constexpr int largest_picture = 32 << 20;
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, largest_picture);
    mallopt(M_TRIM_THRESHOLD, largest_picture);

    // The first frame is painted in huge pages, where the system has them.
    constexpr std::size_t huge_page = 2 << 20;
    constexpr std::size_t first_frame = 12 * huge_page;
    if (void* room = std::aligned_alloc(huge_page, first_frame)) {
        madvise(room, first_frame, MADV_HUGEPAGE);
        std::free(room);
    }
#endif
}

void return_free_memory() {
#ifdef __GLIBC__
    // Otherwise the system would join the heap into huge pages again, gaps and all.
    prctl(PR_SET_THP_DISABLE, 1L, 0L, 0L, 0L);
    malloc_trim(0);
#endif
}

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
    SDL_Renderer* renderer =
        wants_acceleration()
            ? SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC)
            : nullptr;
    if (renderer == nullptr) {
        // Only X11 can show plain pixels; elsewhere SDL needs OpenGL even for the software renderer.
        if (display_is("x11")) {
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
        renderer = SDL_CreateRenderer(&window, -1, SDL_RENDERER_SOFTWARE);
    }
    return Handle<SDL_Renderer, SDL_DestroyRenderer>(made(renderer, "draw in the window"));
}

} // namespace pegs::platform
