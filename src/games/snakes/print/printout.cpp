#include "games/snakes/print/sheet.hpp"

#include "base/files.hpp"
#include "base/languages.hpp"
#include "base/text.hpp"
#include "games/snakes/boards/board_file.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <sstream>

namespace pegs::snakes {
namespace {

std::string sheet_bytes(const Rules& rules, Design design, Format format) {
    if (format == Format::board) {
        return board_text(rules.board);
    }
    const draw::Drawing page = sheet(rules, design);
    const std::string title = sheet_title(rules.board);
    return format == Format::pdf ? draw::to_pdf(page, title) : draw::to_svg(page, title);
}

/// Short enough for any disk, not hidden, and free of the signs that a memory stick refuses.
std::string file_stem(std::string title) {
    constexpr std::size_t most_characters = 50;
    constexpr std::string_view unsafe = R"(/\:*?"<>|.)";
    std::ranges::replace_if(
        title, [unsafe](char sign) { return unsafe.find(sign) != std::string_view::npos; }, ' ');
    const std::string stem = printable(title, most_characters);
    return stem.empty() ? "board" : stem;
}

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

void write_sheet(const std::filesystem::path& file, const Rules& rules, Design design, Format format) {
    write_file(file, sheet_bytes(rules, design, format));
}

std::filesystem::path add_sheet(const std::filesystem::path& folder, const Rules& rules, Design design,
                                Format format) {
    const std::string bytes = sheet_bytes(rules, design, format);
    const std::string stem = file_stem(sheet_title(rules.board));
    constexpr std::array endings{".pdf", ".svg", ".json"};
    const char* const ending = endings.at(static_cast<std::size_t>(format));
    make_folder(folder);
    const FolderLock lock(folder);
    const std::filesystem::path file = claim_name(
        folder, [&](int copy) { return stem + (copy == 1 ? "" : ' ' + std::to_string(copy)) + ending; });
    write_file(file, bytes);
    return std::filesystem::absolute(file);
}

Paper paper_of(std::string_view locale) {
    constexpr std::array letter_lands{"_BZ", "_CA", "_CL", "_CO", "_CR", "_GT", "_MX",
                                      "_NI", "_PA", "_PH", "_PR", "_SV", "_US", "_VE"};
    const auto named = [locale](const char* land) { return locale.find(land) != std::string_view::npos; };
    return std::ranges::any_of(letter_lands, named) ? Paper::letter : Paper::a4;
}

Paper local_paper() {
    return paper_of(locale_for("LC_PAPER"));
}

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

std::filesystem::path folder_for_prints(const std::filesystem::path& data_root) {
    const auto documents = documents_folder();
    std::error_code unknown;
    if (documents && std::filesystem::is_directory(*documents, unknown) && data_root == usual_data_folder()) {
        return *documents;
    }
    return data_root / "prints";
}

} // namespace pegs::snakes
