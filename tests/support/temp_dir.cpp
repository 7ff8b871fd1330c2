#include "support/temp_dir.hpp"

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <memory>
#include <system_error>

namespace pegs::test {

TempDir::TempDir() {
    std::string name = std::filesystem::temp_directory_path() / "pegs-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), "cannot make " + name);
    }
    path_ = name;
}

TempDir::~TempDir() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempDir::write(const std::filesystem::path& name, std::string_view bytes) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush)) {
        throw std::runtime_error("cannot write " + file.string());
    }
    return file;
}

std::string TempDir::read(const std::filesystem::path& name) const {
    std::ifstream file(path_ / name, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + (path_ / name).string());
    }
    return {std::istreambuf_iterator<char>(file), {}};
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
