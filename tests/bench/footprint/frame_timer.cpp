// Loaded into the game with LD_PRELOAD. A frame is all that happens between two waits for input, if anything
// is drawn in that time. Its length goes to standard error as "frame MILLISECONDS".

#include <dlfcn.h>

#include <chrono>
#include <cstdio>

namespace {

std::chrono::steady_clock::time_point woke;
bool drew = false;

template <class Function>
Function* sdl_function(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int SDL_WaitEventTimeout(void* event, int timeout) {
    static auto* const wait = sdl_function<int(void*, int)>("SDL_WaitEventTimeout");
    if (drew) {
        const std::chrono::duration<double, std::milli> length = std::chrono::steady_clock::now() - woke;
        std::fprintf(stderr, "frame %f\n", length.count());
        drew = false;
    }
    const int result = wait(event, timeout);
    woke = std::chrono::steady_clock::now();
    return result;
}

extern "C" int SDL_RenderCopy(void* renderer, void* texture, const void* from, const void* to) {
    static auto* const copy = sdl_function<int(void*, void*, const void*, const void*)>("SDL_RenderCopy");
    drew = true;
    return copy(renderer, texture, from, to);
}
// NOLINTEND(readability-identifier-naming)
