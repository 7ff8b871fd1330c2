#include "platform/sdl/system.hpp"

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "platform/sdl/handles.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cstdlib>

namespace pegs::platform {
namespace {

#ifdef __linux__
constexpr bool on_linux = true;
#else
constexpr bool on_linux = false;
#endif

bool is_set(const char* variable) {
    return !environment_variable(variable).empty();
}

void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                      const char* /*format*/, ...) {}

} // namespace

void set_up_process() {
    set_up_streams();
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

void show_unseen_errors() {}

// Left to itself on Linux, SDL ends on a driver that shows nothing, and the game would seem to hang.
void connect_to_display() {
    if (!on_linux || is_set("SDL_VIDEODRIVER")) {
        if (SDL_VideoInit(nullptr) != 0) {
            throw sdl_failure(on_linux ? "open the display that SDL_VIDEODRIVER asks for" : "open a display");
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
bool acceleration_pays() {
    // What Mesa, NVIDIA and WSL drivers draw through.
    constexpr std::array graphics_devices{"/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"};
    return !on_linux || display_is("wayland") || std::ranges::any_of(graphics_devices, is_there);
}

void hush_audio() {
    // It stays loaded, or it would forget.
    static void* const alsa = SDL_LoadObject("libasound.so.2");
    if (void* set_handler = alsa != nullptr ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr) {
        reinterpret_cast<int (*)(decltype(&ignore_complaint))>(set_handler)(ignore_complaint);
    }
}

std::string address_of_file(const std::string& path) {
    return "file://" + percent_encoded(path, "/-._");
}

} // namespace pegs::platform
