#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace pegs {

/// A file that cannot be read, understood or written. Its text is a sentence for the user that names the
/// file, the line where there is one, and the cause.
struct FileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A file that a later version wrote. It is not damaged, and must be left as it is.
struct NewerFormat : FileError {
    using FileError::FileError;
};

/// All of a file. Throws `FileError`, without reading on, if it has more than `limit` bytes.
std::string read_file(const std::filesystem::path& file, std::size_t limit);
/// The same, but it refuses a pipe or a device, which could keep it waiting for ever.
std::string read_ordinary_file(const std::filesystem::path& file, std::size_t limit);

/// In no order. A folder that is missing or cannot be read has none.
std::vector<std::filesystem::path> ordinary_files_in(const std::filesystem::path& folder);

/// Writes a new file, syncs it and renames it, so that `file` is always whole. Throws `FileError`.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// The same, but it returns false and replaces nothing if the name is taken.
bool create_file(const std::filesystem::path& file, std::string_view bytes);

/// Renames a damaged file to a name beside it that nothing has yet, and returns that. Throws `FileError`.
std::filesystem::path set_aside(const std::filesystem::path& file);
bool was_set_aside(std::string_view name);

/// Both sync the change to the disk, and do nothing if it is so already. They throw `FileError`.
void make_folder(const std::filesystem::path& folder);
void remove_file(const std::filesystem::path& file);

/// Removes the new files that killed programs never renamed, but none that is still being written.
void remove_stale_drafts(const std::filesystem::path& folder);

} // namespace pegs
