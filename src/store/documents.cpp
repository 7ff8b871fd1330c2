#include "store/documents.hpp"

#include "base/files.hpp"

#include <iomanip>
#include <sstream>

namespace pegs::store {
namespace {

std::optional<std::filesystem::path> documents_folder() {
    constexpr std::size_t longest_file = 65536;
    const std::filesystem::path home = home_folder();
    if (home.empty()) {
        return std::nullopt;
    }
    const std::filesystem::path config = to_path(environment_variable("XDG_CONFIG_HOME"));
    const std::filesystem::path file = (config.is_absolute() ? config : home / ".config") / "user-dirs.dirs";
    try {
        return documents_in(read_file(file, longest_file), home);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<std::filesystem::path> documents_in(const std::string& user_dirs,
                                                  const std::filesystem::path& home) {
    constexpr std::string_view key = "XDG_DOCUMENTS_DIR=";
    constexpr std::string_view in_home = "$HOME/";
    std::string value;
    std::istringstream lines(user_dirs);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(key)) {
            std::istringstream(line.substr(key.size())) >> std::quoted(value);
        }
    }
    // The home folder itself stands for "none".
    if (value.starts_with(in_home) && value != in_home) {
        return home / to_path(value.substr(in_home.size()));
    }
    return value.starts_with('/') ? std::optional(to_path(value)) : std::nullopt;
}

std::filesystem::path folder_for_documents(const std::filesystem::path& data_root, const char* otherwise) {
    const auto documents = documents_folder();
    std::error_code unknown;
    if (documents && std::filesystem::is_directory(*documents, unknown) && data_root == usual_data_folder()) {
        return *documents;
    }
    return data_root / otherwise;
}

Job<Written> add_document(std::filesystem::path data_root, std::string name, Job<std::string> bytes) {
    try {
        const std::string made = co_await bytes;
        co_return Written{to_text(add_file(folder_for_documents(data_root, "prints"), to_path(name), made))};
    } catch (const std::runtime_error& error) {
        co_return Written{.fault = error.what()};
    }
}

} // namespace pegs::store
