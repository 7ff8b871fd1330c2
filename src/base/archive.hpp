#pragma once

#include "base/files.hpp"

#include <variant>

// Zip files. Each platform defines what is declared here.
namespace pegs {

struct NamedFile {
    std::string name; ///< With "/" after each folder.
    std::string bytes;
};

enum class BadArchive { damaged, too_large };

/// The files in it, each checked against its sum. It stops as soon as they come to more than `limit` bytes.
std::variant<std::vector<NamedFile>, BadArchive> unpack(const std::filesystem::path& archive,
                                                        std::size_t limit);
/// Returns whether it could. A browser makes a download of that name.
bool pack(const std::filesystem::path& archive, const std::vector<NamedFile>& files);

} // namespace pegs
