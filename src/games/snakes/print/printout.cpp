#include "games/snakes/print/sheet.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "games/snakes/boards/board_file.hpp"

#include <algorithm>
#include <array>

namespace pegs::snakes {
namespace {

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

std::string sheet_bytes(const Rules& rules, Design design, Format format) {
    if (format == Format::board) {
        return board_text(rules.board);
    }
    const draw::Drawing page = sheet(rules, design);
    const std::string title = sheet_title(rules.board);
    return format == Format::pdf ? draw::to_pdf(page, title) : draw::to_svg(page, title);
}

std::string sheet_file_name(const Board& board, Format format) {
    constexpr std::array endings{".pdf", ".svg", ".json"};
    return file_stem(sheet_title(board)) + endings.at(static_cast<std::size_t>(format));
}

void write_sheet(const std::filesystem::path& file, const Rules& rules, Design design, Format format) {
    write_file(file, sheet_bytes(rules, design, format));
}

} // namespace pegs::snakes
