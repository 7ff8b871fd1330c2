#include "platform/sdl/system.hpp"

#include "base/terminal.hpp"
#include "platform/sdl/handles.hpp"
#include "platform/windows/win32.hpp"

#include <malloc.h>

#include <cstdio>
#include <iostream>
#include <sstream>

namespace pegs::platform {
namespace {

/// It lasts as long as the stream that writes to it.
std::stringbuf& unseen_errors() {
    static auto* const errors = new std::stringbuf;
    return *errors;
}

bool leads_nowhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN;
}

} // namespace

// The program has no console of its own, but answers --help and --trace in one that it was started from.
void set_up_process() {
    const bool output_lost = leads_nowhere(STD_OUTPUT_HANDLE);
    const bool errors_lost = leads_nowhere(STD_ERROR_HANDLE);
    const bool attached = (output_lost || errors_lost) && AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
    if (output_lost && attached) {
        std::freopen("CONOUT$", "w", stdout);
    }
    if (errors_lost && (!attached || std::freopen("CONOUT$", "w", stderr) == nullptr)) {
        std::cerr.rdbuf(&unseen_errors());
    }
    set_up_streams();
}

void show_unseen_errors() {
    if (const std::string errors = unseen_errors().str(); !errors.empty()) {
        MessageBoxW(nullptr, to_wide(errors).c_str(), L"Pegs & Ladders", MB_OK | MB_ICONERROR);
    }
}

void return_free_memory() {
    _heapmin();
}

void connect_to_display() {
    // Window coordinates are then points, as on other desktops, and the picture has all the screen's pixels.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    if (SDL_VideoInit(nullptr) != 0) {
        throw sdl_failure("open a display");
    }
}

bool acceleration_pays() {
    return true;
}

void hush_audio() {}

// The shell does not read an address's escapes as UTF-8, and takes a path as well.
std::string address_of_file(const std::string& path) {
    return path;
}

} // namespace pegs::platform
