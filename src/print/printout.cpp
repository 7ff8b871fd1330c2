#include "print/printout.hpp"

#include "art/svg.hpp"
#include "print/pdf.hpp"
#include "storage/board/board_file.hpp"
#include "storage/folder_lock.hpp"
#include "storage/text.hpp"

#include <algorithm>
#include <array>

namespace pegs::printing {
namespace {

std::string sheet_bytes(const snakes::Rules& rules, Design design, Format format) {
    if (format == Format::board) {
        return storage::board_text(rules.board);
    }
    const art::Drawing page = sheet(rules, design);
    const std::string title = sheet_title(rules.board);
    return format == Format::pdf ? to_pdf(page, title) : art::to_svg(page, title);
}

/// Short enough for any disk, not hidden, and free of the signs that a memory stick refuses.
std::string file_stem(std::string title) {
    constexpr std::size_t most_characters = 50;
    constexpr std::string_view unsafe = R"(/\:*?"<>|.)";
    std::ranges::replace_if(
        title, [unsafe](char sign) { return unsafe.find(sign) != std::string_view::npos; }, ' ');
    const std::string stem = storage::printable(title, most_characters);
    return stem.empty() ? "board" : stem;
}

} // namespace

void write_sheet(const std::filesystem::path& file, const snakes::Rules& rules, Design design,
                 Format format) {
    storage::write_file(file, sheet_bytes(rules, design, format));
}

std::filesystem::path add_sheet(const std::filesystem::path& folder, const snakes::Rules& rules,
                                Design design, Format format) {
    const std::string bytes = sheet_bytes(rules, design, format);
    const std::string stem = file_stem(sheet_title(rules.board));
    constexpr std::array endings{".pdf", ".svg", ".json"};
    const char* const ending = endings.at(static_cast<std::size_t>(format));
    storage::make_folder(folder);
    const storage::FolderLock lock(folder);
    std::filesystem::path file = folder / (stem + ending);
    std::error_code unknown;
    for (int copy = 2; std::filesystem::exists(std::filesystem::symlink_status(file, unknown)); ++copy) {
        file = folder / (stem + ' ' + std::to_string(copy) + ending);
    }
    storage::write_file(file, bytes);
    return std::filesystem::absolute(file);
}

} // namespace pegs::printing
