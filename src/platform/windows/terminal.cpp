#include "base/terminal.hpp"

#include "platform/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <atomic>
#include <cstdio>

namespace pegs {
namespace {

struct Console {
    UINT code_page = GetConsoleOutputCP(); ///< As it was found.
    std::atomic<bool> holds_interrupt = false;
    std::atomic<bool> interrupted = false;
};

Console& console() {
    static Console state;
    return state;
}

/// The console outlives the program.
void restore_console() {
    SetConsoleOutputCP(console().code_page);
}

BOOL WINAPI note_interrupt(DWORD event) {
    if (event == CTRL_C_EVENT && console().holds_interrupt && !console().interrupted.exchange(true)) {
        return TRUE;
    }
    restore_console();
    return FALSE;
}

DWORD console_mode(DWORD stream) {
    DWORD mode = 0;
    GetConsoleMode(GetStdHandle(stream), &mode);
    return mode;
}

bool is_open_on(DWORD stream, const std::filesystem::path& file) {
    const std::string identity = platform::identity_of(GetStdHandle(stream));
    return !identity.empty() && identity == platform::identity_of(platform::look_at(file.c_str()).get());
}

} // namespace

std::string read_input() {
    std::array<char, 16384> block{};
    DWORD count = 0;
    ReadFile(GetStdHandle(STD_INPUT_HANDLE), block.data(), block.size(), &count, nullptr);
    return {block.data(), count};
}

bool output_goes_to_terminal() {
    return console_mode(STD_OUTPUT_HANDLE) != 0;
}

bool errors_go_to_terminal() {
    return console_mode(STD_ERROR_HANDLE) != 0;
}

bool input_comes_from(const std::filesystem::path& file) {
    return is_open_on(STD_INPUT_HANDLE, file);
}

bool output_goes_to(const std::filesystem::path& file) {
    return is_open_on(STD_OUTPUT_HANDLE, file);
}

void set_up_streams() {
    // Even the line ends are then those of every other system.
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    console();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(restore_console);
    SetConsoleCtrlHandler(note_interrupt, TRUE);
    // The progress bar clears its line by a terminal's code.
    SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE),
                   console_mode(STD_ERROR_HANDLE) | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void survive_closed_pipe() {}

void hold_interrupt(bool held) {
    console().holds_interrupt = held;
}

bool interrupted() {
    return console().interrupted;
}

void end_by_interrupt() {
    restore_console();
    std::_Exit(static_cast<int>(STATUS_CONTROL_C_EXIT));
}

} // namespace pegs
