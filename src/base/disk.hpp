#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// What `std::filesystem` lacks, and the environment. Each platform defines what is declared here.
// base/files.hpp builds on it, and turns its `std::system_error` into sentences.
namespace pegs {

/// Empty if it is not set.
std::string environment_variable(const char* name);
/// What the system says outside the environment for LC_MESSAGES or LC_PAPER, such as "de_AT", if anything.
std::string system_locale(std::string_view category);

/// A path as UTF-8, and back. On some systems a path is not bytes, so no other conversion is safe.
std::string to_text(const std::filesystem::path& path);
std::filesystem::path to_path(std::string_view text);

/// These three are absolute paths, or empty if there is none.
std::filesystem::path home_folder();
std::filesystem::path documents_folder();
/// Where this system's programs keep a person's data, with a folder of this game's own added.
std::filesystem::path usual_data_folder();
/// The roots of the disks, on a system where each has its own.
std::vector<std::filesystem::path> drives();
/// Whether the system's own lists of files leave it out.
bool is_hidden(const std::filesystem::path& file);

/// Tells, without reading a file, whether it has changed.
struct FileVersion {
    std::int64_t bytes = 0;
    std::int64_t written = 0; ///< In nanoseconds.

    bool operator==(const FileVersion&) const = default;
};

/// Nothing unless it is an ordinary file.
std::optional<FileVersion> version_of(const std::filesystem::path& file);

/// Makes other copies of the program wait their turn at a folder. It goes ahead without the lock if the
/// folder cannot be locked, or if a stalled copy holds it for two seconds.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int handle_ = -1;
};

namespace disk {

constexpr std::string_view temporary_prefix = ".pegs-";

/// Stops soon after `limit` bytes.
std::string read(const std::filesystem::path& file, std::size_t limit);
/// Writes a temporary file, syncs it and gives it its name. Returns false if that is taken and must be kept.
/// A file that is replaced keeps its mode, and its owner if the system allows.
bool place(const std::filesystem::path& file, std::string_view bytes, bool may_replace);
/// Returns whether it was there.
bool remove(const std::filesystem::path& file);
void rename(const std::filesystem::path& file, const std::filesystem::path& name);
/// These two throw nothing.
void sync_folder(const std::filesystem::path& folder);
void remove_if_abandoned(const std::filesystem::path& temporary);

/// A browser's data folder is a copy of what it stores. The work is done once that copy has what other tabs
/// wrote, and the disk is busy until the changes are stored. A real disk does the work at once.
void when_current(const std::function<void()>& work);
bool busy();

} // namespace disk
} // namespace pegs
