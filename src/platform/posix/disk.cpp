#include "base/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <thread>
#include <tuple>

namespace pegs {
namespace {

/// An open file, closed on leaving its scope. The number is negative if it could not be opened.
struct Descriptor {
    explicit Descriptor(int opened) : number(opened) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number >= 0) {
            ::close(number);
        }
    }

    int number;
};

[[noreturn]] void throw_errno() {
    throw std::system_error(errno, std::generic_category());
}

/// What a system call returns, tried again if a signal cut it short. Throws the system's error.
template <class Call>
std::size_t persist(const Call& call) {
    while (true) {
        if (const auto result = call(); result >= 0) {
            return static_cast<std::size_t>(result);
        }
        if (errno != EINTR) {
            throw_errno();
        }
    }
}

int open_folder(const std::filesystem::path& folder) {
    return ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/// Tries to take the lock, without waiting.
bool locked_by_another(int descriptor) {
    return ::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

/// Creates a file beside `file` under a name that nobody else has, and tells the name. It is locked for as
/// long as it is open, which is how `remove_if_abandoned` knows that its writer is alive.
int create_temporary(const std::filesystem::path& file, mode_t mode, std::filesystem::path& temporary) {
    const std::string stem = std::string(disk::temporary_prefix) + std::to_string(::getpid()) + "-";
    for (int attempt = 0;; ++attempt) {
        temporary = file.parent_path() / (stem + std::to_string(attempt));
        const int number = ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (number >= 0) {
            struct stat facts {};
            if (!locked_by_another(number) && (::fstat(number, &facts) != 0 || facts.st_nlink > 0)) {
                return number;
            }
            ::close(number);
        } else if (errno != EEXIST) {
            throw_errno();
        }
    }
}

// Memory sticks often have neither owners nor modes, and only root may give a file away, so a failure is no
// error.
void take_after(const struct stat& old, int descriptor) {
    constexpr auto unchanged = static_cast<uid_t>(-1);
    std::ignore = ::fchown(descriptor, unchanged, old.st_gid);
    std::ignore = ::fchown(descriptor, old.st_uid, old.st_gid);
    ::fchmod(descriptor, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

bool give_name(const char* temporary, const char* file, bool may_replace) {
    // Unlike a rename, a link never replaces a file. Memory sticks often have no links.
    if (!may_replace) {
        const bool linked = ::link(temporary, file) == 0;
        if (linked || errno == EEXIST || ::access(file, F_OK) == 0) {
            ::unlink(temporary);
            return linked;
        }
    }
    persist([&] { return std::rename(temporary, file); });
    return true;
}

} // namespace

FolderLock::FolderLock(const std::filesystem::path& folder) : handle_(open_folder(folder)) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    while (handle_ >= 0 && locked_by_another(handle_) && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

FolderLock::~FolderLock() {
    const Descriptor closed(handle_);
}

// Pipes and devices state no size, so the bytes are counted as they come.
std::string disk::read(const std::filesystem::path& file, std::size_t limit) {
    const Descriptor source(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
    if (source.number < 0) {
        throw_errno();
    }
    std::string bytes;
    std::array<char, 16384> block{};
    for (std::size_t count = 1; count > 0 && bytes.size() <= limit; bytes.append(block.data(), count)) {
        count = persist([&] { return ::read(source.number, block.data(), block.size()); });
    }
    return bytes;
}

bool disk::place(const std::filesystem::path& file, std::string_view bytes, bool may_replace) {
    constexpr mode_t as_the_umask_allows = 0666;
    constexpr mode_t private_for_now = 0600;
    struct stat old {};
    const bool replacing = ::stat(file.c_str(), &old) == 0;
    std::filesystem::path temporary;
    const Descriptor target(
        create_temporary(file, replacing ? private_for_now : as_the_umask_allows, temporary));
    try {
        while (!bytes.empty()) {
            bytes.remove_prefix(persist([&] { return ::write(target.number, bytes.data(), bytes.size()); }));
        }
        if (replacing) {
            take_after(old, target.number);
        }
        persist([&] { return ::fsync(target.number); });
        const bool placed = give_name(temporary.c_str(), file.c_str(), may_replace);
        sync_folder(file.parent_path());
        return placed;
    } catch (const std::system_error&) {
        ::unlink(temporary.c_str());
        throw;
    }
}

bool disk::remove(const std::filesystem::path& file) {
    const bool removed = std::remove(file.c_str()) == 0;
    if (!removed && errno != ENOENT) {
        throw_errno();
    }
    return removed;
}

void disk::rename(const std::filesystem::path& file, const std::filesystem::path& name) {
    std::filesystem::rename(file, name);
}

// The change is already made, and some file systems cannot sync a folder, so a failure is no error.
void disk::sync_folder(const std::filesystem::path& folder) {
    if (const Descriptor opened(open_folder(folder.empty() ? "." : folder)); opened.number >= 0) {
        ::fsync(opened.number);
    }
}

void disk::remove_if_abandoned(const std::filesystem::path& temporary) {
    const Descriptor held(::open(temporary.c_str(), O_WRONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC));
    struct stat opened {};
    struct stat named {};
    // Its writer may have renamed it by now, and begun another under the same name.
    if (held.number >= 0 && ::flock(held.number, LOCK_EX | LOCK_NB) == 0 &&
        ::fstat(held.number, &opened) == 0 && ::stat(temporary.c_str(), &named) == 0 &&
        opened.st_ino == named.st_ino) {
        ::unlink(temporary.c_str());
    }
}

} // namespace pegs
