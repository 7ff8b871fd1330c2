#pragma once

#include "base/disk.hpp"

#include <functional>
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

/// A name that any system and any memory stick takes as that of a file, and not of a folder, drive or device.
std::string portable_name(std::string name);

/// Follows links, whereas even a broken link keeps a name from being free.
bool is_there(const std::filesystem::path& file);
bool is_free(const std::filesystem::path& name);
/// The first file in the folder, of those that `name` gives for 1, 2, 3 and so on, that `claim` accepts.
/// The names are made portable.
std::filesystem::path claim_name(const std::filesystem::path& folder,
                                 const std::function<std::string(int)>& name,
                                 const std::function<bool(const std::filesystem::path&)>& claim = is_free);

/// Throws the `FileError` of `read_file`, for bytes that were read under a higher limit.
void refuse_if_larger(const std::filesystem::path& file, std::size_t size, std::size_t limit);
/// All of a file. Throws `FileError`, without reading on, if it has more than `limit` bytes.
std::string read_file(const std::filesystem::path& file, std::size_t limit);
/// The same, but it refuses a pipe or a device, which could keep it waiting for ever.
std::string read_ordinary_file(const std::filesystem::path& file, std::size_t limit);

/// In no order. A folder that is missing or cannot be read has none.
std::vector<std::filesystem::path> ordinary_files_in(const std::filesystem::path& folder);

/// Writes a temporary file, syncs it and renames it, so that `file` is always whole. A link stays, and
/// the file that it names is written. Throws `FileError`.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// The same, but it returns false and replaces nothing if the name is taken.
bool create_file(const std::filesystem::path& file, std::string_view bytes);

/// The same, in a folder that it makes, and with a number after the name if that is taken. Returns the whole
/// path.
std::filesystem::path add_file(const std::filesystem::path& folder, const std::filesystem::path& name,
                               std::string_view bytes);

/// Both sync the change to the disk, and do nothing if it is so already. They throw `FileError`.
void make_folder(const std::filesystem::path& folder);
void remove_file(const std::filesystem::path& file);

/// Removes the temporary files that killed programs never renamed, but none that is still being written.
void remove_stale_temporaries(const std::filesystem::path& folder);

} // namespace pegs
