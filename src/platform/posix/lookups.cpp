#include "base/disk.hpp"

#include <sys/stat.h>

#include <cstdlib>

// The browser's core is built with this file too, since Emscripten has these calls.
namespace pegs {

std::string environment_variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::string system_locale(std::string_view /*category*/) {
    return "";
}

std::string to_text(const std::filesystem::path& path) {
    return path.native();
}

std::filesystem::path to_path(std::string_view text) {
    return text;
}

std::vector<std::filesystem::path> drives() {
    return {};
}

bool is_hidden(const std::filesystem::path& file) {
    return file.filename().native().starts_with('.');
}

// One call gives what `std::filesystem` takes three for.
std::optional<FileVersion> version_of(const std::filesystem::path& file) {
    struct stat status {};
    if (::stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) {
        return std::nullopt;
    }
    // Unsigned, so that a wild date wraps round.
    const std::uint64_t written = static_cast<std::uint64_t>(status.st_mtim.tv_sec) * 1'000'000'000U +
                                  static_cast<std::uint64_t>(status.st_mtim.tv_nsec);
    return FileVersion{status.st_size, static_cast<std::int64_t>(written)};
}

} // namespace pegs
