#include "games/snakes/print/printout.hpp"

#include "base/text.hpp"
#include "draw/writers.hpp"
#include "games/snakes/boards/board_file.hpp"

#include <algorithm>
#include <array>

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

} // namespace pegs::snakes
