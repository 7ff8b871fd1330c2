#include "base/files.hpp"
#include "platform/desktop/system.hpp"

#include <pwd.h>
#include <unistd.h>

#include <array>
#include <iomanip>
#include <sstream>

namespace pegs {
namespace {

/// By the system's list of users.
std::filesystem::path listed_home() {
    passwd user{};
    passwd* found = nullptr;
    std::array<char, 16384> texts{};
    ::getpwuid_r(::getuid(), &user, texts.data(), texts.size(), &found);
    return found != nullptr ? found->pw_dir : "";
}

/// The XDG standard has a relative path ignored.
std::filesystem::path xdg_folder(const char* variable, const char* in_home) {
    const std::filesystem::path given = environment_variable(variable);
    return given.is_absolute() ? given : home_folder() / in_home;
}

std::string user_dirs() {
    constexpr std::size_t longest_file = 65536;
    try {
        return read_file(xdg_folder("XDG_CONFIG_HOME", ".config") / "user-dirs.dirs", longest_file);
    } catch (const FileError&) {
        return "";
    }
}

} // namespace

std::filesystem::path home_folder() {
    std::filesystem::path home = environment_variable("HOME");
    if (!home.is_absolute()) {
        home = listed_home();
    }
    return home.is_absolute() ? home : "";
}

std::filesystem::path documents_folder() {
    constexpr std::string_view key = "XDG_DOCUMENTS_DIR=";
    constexpr std::string_view in_home = "$HOME/";
    std::string value;
    std::istringstream lines(user_dirs());
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(key)) {
            std::istringstream(line.substr(key.size())) >> std::quoted(value);
        }
    }
    // The home folder itself stands for "none".
    const std::filesystem::path folder = value.starts_with(in_home) && value != in_home
                                             ? home_folder() / value.substr(in_home.size())
                                             : to_path(value);
    return folder.is_absolute() ? folder : "";
}

std::filesystem::path usual_data_folder() {
    const std::filesystem::path shared = xdg_folder("XDG_DATA_HOME", ".local/share");
    return shared.is_absolute() ? shared / "pegs-and-ladders" : "";
}

std::filesystem::path platform::program_file() {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

} // namespace pegs
