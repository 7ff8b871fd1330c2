#include "support/process.hpp"

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <memory>

namespace pegs::test {

void set_variable(const char* name, const std::string& value) {
    setenv(name, value.c_str(), 1);
}

bool TempDir::wait_until(const std::function<bool()>& holds, std::chrono::milliseconds limit) const {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    pollfd changes{.fd = inotify_init1(IN_CLOEXEC), .events = POLLIN};
    const std::unique_ptr<pollfd, void (*)(pollfd*)> closer(&changes, [](pollfd* open) { close(open->fd); });
    if (inotify_add_watch(changes.fd, path_.c_str(), IN_MODIFY | IN_MOVED_TO) < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot follow " + path_.string());
    }
    std::array<char, 4096> events{};
    while (!holds()) {
        const auto left =
            std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
        if (left.count() <= 0 || poll(&changes, 1, static_cast<int>(left.count())) <= 0 ||
            ::read(changes.fd, events.data(), events.size()) < 0) {
            return false;
        }
    }
    return true;
}

} // namespace pegs::test
