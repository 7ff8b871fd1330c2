#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace pegs {

/// English sentences and their translations. A zero byte parts plural forms, and the key "" holds the header.
using Messages = std::map<std::string, std::string, std::less<>>;

/// What msgfmt wrote to a file, or nothing at all if the file is missing or damaged.
Messages read_mo_file(const std::filesystem::path& file);

} // namespace pegs
