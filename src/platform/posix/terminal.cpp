#include "base/terminal.hpp"

#include "base/lists.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

namespace pegs {
namespace {

std::atomic<bool>& interrupt_noted() {
    static constinit std::atomic<bool> noted = false;
    return noted;
}

void note_interrupt(int /*signal*/) {
    interrupt_noted() = true;
    std::signal(SIGINT, SIG_DFL);
}

bool is_open_on(int stream, const std::filesystem::path& file) {
    struct stat opened {};
    struct stat named {};
    return ::fstat(stream, &opened) == 0 && ::stat(file.c_str(), &named) == 0 && S_ISREG(named.st_mode) &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

} // namespace

std::string read_input() {
    std::array<char, 16384> block{};
    ssize_t count = 0;
    do {
        count = ::read(STDIN_FILENO, block.data(), block.size());
    } while (count < 0 && errno == EINTR);
    return {block.data(), count > 0 ? to_size(count) : 0};
}

bool output_goes_to_terminal() {
    return isatty(STDOUT_FILENO) != 0;
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool input_comes_from(const std::filesystem::path& file) {
    return is_open_on(STDIN_FILENO, file);
}

bool output_goes_to(const std::filesystem::path& file) {
    return is_open_on(STDOUT_FILENO, file);
}

void set_up_streams() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void survive_closed_pipe() {
    std::signal(SIGPIPE, SIG_IGN);
}

void hold_interrupt(bool held) {
    struct sigaction now {};
    ::sigaction(SIGINT, nullptr, &now);
    // A window has a handler of its own, and reads links while it is open.
    if (now.sa_handler == (held ? SIG_DFL : note_interrupt)) {
        std::signal(SIGINT, held ? note_interrupt : SIG_DFL);
    }
}

bool interrupted() {
    return interrupt_noted();
}

// Ending by the signal, and not by a status, stops a shell's loop as well.
void end_by_interrupt() {
    std::signal(SIGINT, SIG_DFL);
    std::raise(SIGINT);
    std::_Exit(128 + SIGINT);
}

} // namespace pegs
