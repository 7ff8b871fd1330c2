#include "base/files.hpp"

#include "base/folder_lock.hpp"
#include "base/translate.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace pegs {
namespace {

constexpr std::string_view draft_prefix = ".pegs-";
constexpr std::string_view damage_mark = "-damaged-";

/// An open file, closed on leaving its scope.
class Descriptor {
public:
    /// Throws the system's error if the call that gave `number` failed.
    explicit Descriptor(int number) : number_(number) {
        if (number < 0) {
            throw std::system_error(errno, std::generic_category());
        }
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { ::close(number_); }

    int number() const { return number_; }

private:
    int number_;
};

/// What a system call returns, tried again if a signal cut it short. Throws the system's error.
template <class Call>
std::size_t persist(const Call& call) {
    while (true) {
        if (const auto result = call(); result >= 0) {
            return static_cast<std::size_t>(result);
        }
        if (errno != EINTR) {
            throw std::system_error(errno, std::generic_category());
        }
    }
}

// Pipes and devices state no size, so the bytes are counted as they come.
std::string read_until_past(const Descriptor& source, std::size_t limit) {
    std::string bytes;
    std::array<char, 16384> block{};
    while (bytes.size() <= limit) {
        const std::size_t count =
            persist([&] { return ::read(source.number(), block.data(), block.size()); });
        if (count == 0) {
            break;
        }
        bytes.append(block.data(), count);
    }
    return bytes;
}

std::string too_large_sentence(const std::filesystem::path& file, std::size_t limit) {
    constexpr std::size_t mebibyte = std::size_t{1} << 20U;
    return limit % mebibyte == 0
               ? tr("{0}: the file is too large; the limit is {1} MiB.", file.string(), limit / mebibyte)
               : tr("{0}: the file is too large; the limit is {1} bytes.", file.string(), limit);
}

void write_and_sync(const Descriptor& target, std::string_view bytes) {
    while (!bytes.empty()) {
        bytes.remove_prefix(persist([&] { return ::write(target.number(), bytes.data(), bytes.size()); }));
    }
    persist([&] { return ::fsync(target.number()); });
}

// The file is already in place, and some file systems cannot sync a folder, so a failure is no error.
void sync_folder(const std::filesystem::path& folder) {
    const int number = ::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (number >= 0) {
        ::fsync(Descriptor(number).number());
    }
}

bool has_a_name(int descriptor) {
    struct stat facts {};
    return ::fstat(descriptor, &facts) != 0 || facts.st_nlink > 0;
}

/// Creates a file beside `file` under a name that nobody else has, and tells the name. The draft is locked
/// for as long as it is open, which is how `remove_stale_drafts` knows that its writer is alive.
int create_draft(const std::filesystem::path& file, std::filesystem::path& draft) {
    constexpr mode_t as_the_umask_allows = 0666;
    const std::string stem = std::string(draft_prefix) + std::to_string(::getpid()) + "-";
    for (int attempt = 0;; ++attempt) {
        draft = file.parent_path() / (stem + std::to_string(attempt));
        const int number =
            ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, as_the_umask_allows);
        if (number < 0 ? errno != EEXIST : !locked_by_another(number) && has_a_name(number)) {
            return number;
        }
        if (number >= 0) {
            ::close(number);
        }
    }
}

void remove_if_stale(const std::filesystem::path& draft) {
    const int number = ::open(draft.c_str(), O_WRONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    if (number < 0) {
        return;
    }
    const Descriptor held(number);
    struct stat opened {};
    struct stat named {};
    // Its writer may have renamed it by now, and begun another draft under the same name.
    if (::flock(number, LOCK_EX | LOCK_NB) == 0 && ::fstat(number, &opened) == 0 &&
        ::stat(draft.c_str(), &named) == 0 && opened.st_ino == named.st_ino) {
        ::unlink(draft.c_str());
    }
}

bool rename_over(const char* draft, const char* file) {
    persist([&] { return std::rename(draft, file); });
    return true;
}

// Unlike a rename, a link never replaces a file. Memory sticks often have no links.
bool link_unless_taken(const char* draft, const char* file) {
    const bool linked = ::link(draft, file) == 0;
    if (!linked && errno != EEXIST && ::access(file, F_OK) != 0) {
        return rename_over(draft, file);
    }
    ::unlink(draft);
    return linked;
}

bool place_file(const std::filesystem::path& file, std::string_view bytes,
                bool (*give_name)(const char* draft, const char* file)) {
    std::filesystem::path draft;
    const Descriptor target(create_draft(file, draft));
    try {
        write_and_sync(target, bytes);
        const bool placed = give_name(draft.c_str(), file.c_str());
        sync_folder(file.parent_path());
        return placed;
    } catch (const std::system_error&) {
        ::unlink(draft.c_str());
        throw;
    }
}

FileError unwritable(const std::filesystem::path& file, const std::system_error& error) {
    return FileError{tr("{0}: the file cannot be written: {1}.", file.string(), error.code().message())};
}

} // namespace

std::string read_file(const std::filesystem::path& file, std::size_t limit) {
    try {
        std::string bytes = read_until_past(Descriptor(::open(file.c_str(), O_RDONLY | O_CLOEXEC)), limit);
        if (bytes.size() > limit) {
            throw FileError(too_large_sentence(file, limit));
        }
        return bytes;
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::no_such_file_or_directory) {
            throw FileError(tr("{0}: there is no such file.", file.string()));
        }
        if (error.code() == std::errc::is_a_directory) {
            throw FileError(tr("{0}: this is a folder, not a file.", file.string()));
        }
        throw FileError(tr("{0}: the file cannot be read: {1}.", file.string(), error.code().message()));
    }
}

std::string read_ordinary_file(const std::filesystem::path& file, std::size_t limit) {
    if (std::error_code unknown; std::filesystem::is_other(file, unknown)) {
        throw FileError(tr("{0}: this is not an ordinary file.", file.string()));
    }
    return read_file(file, limit);
}

std::vector<std::filesystem::path> ordinary_files_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code broken_link; entry->is_regular_file(broken_link)) {
            files.push_back(entry->path());
        }
    }
    return files;
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
    try {
        std::error_code missing;
        const auto status = std::filesystem::status(file, missing);
        // A rename would put a plain file in the place of a device, a pipe or a link.
        if (std::filesystem::is_other(status)) {
            throw FileError(tr("{0}: only an ordinary file can be written.", file.string()));
        }
        place_file(std::filesystem::exists(status) ? std::filesystem::canonical(file) : file, bytes,
                   rename_over);
    } catch (const std::system_error& error) {
        throw unwritable(file, error);
    }
}

bool create_file(const std::filesystem::path& file, std::string_view bytes) {
    std::error_code missing;
    if (std::filesystem::exists(std::filesystem::symlink_status(file, missing))) {
        return false;
    }
    try {
        return place_file(file, bytes, link_unless_taken);
    } catch (const std::system_error& error) {
        throw unwritable(file, error);
    }
}

std::filesystem::path set_aside(const std::filesystem::path& file) {
    for (int number = 1;; ++number) {
        std::filesystem::path kept = file;
        kept.replace_filename(file.stem().string().append(damage_mark) + std::to_string(number) +
                              file.extension().string());
        std::error_code error;
        if (std::filesystem::exists(std::filesystem::symlink_status(kept, error))) {
            continue;
        }
        std::filesystem::rename(file, kept, error);
        if (error) {
            throw FileError(tr("{0}: the file cannot be set aside: {1}.", file.string(), error.message()));
        }
        return kept;
    }
}

bool was_set_aside(std::string_view name) {
    return name.find(damage_mark) != std::string_view::npos;
}

void make_folder(const std::filesystem::path& folder) {
    std::error_code error;
    if (std::filesystem::create_directories(folder, error)) {
        sync_folder(folder / "..");
        sync_folder(folder / "../..");
    }
    if (error) {
        throw FileError(tr("{0}: the folder cannot be made: {1}.", folder.string(), error.message()));
    }
}

void remove_file(const std::filesystem::path& file) {
    std::error_code error;
    if (std::filesystem::remove(file, error)) {
        sync_folder(file.parent_path());
    }
    if (error) {
        throw FileError(tr("{0}: the file cannot be removed: {1}.", file.string(), error.message()));
    }
}

void remove_stale_drafts(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().filename().string().starts_with(draft_prefix)) {
            remove_if_stale(entry->path());
        }
    }
}

} // namespace pegs
