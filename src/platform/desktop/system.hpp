#pragma once

#include <filesystem>
#include <string>

// What the files here ask of platform/posix or platform/windows.
namespace pegs::platform {

/// Empty if the system does not say.
std::filesystem::path program_file();
/// As UTF-8, from an encoding that ICU has named. Whatever it has no character for becomes U+FFFD.
std::string converted(std::string_view bytes, const std::string& encoding);

} // namespace pegs::platform
