#pragma once

#include "rules/snakes/rules.hpp"
#include "table/art/sets.hpp"

#include <filesystem>

namespace pegs::snakes {

enum class Paper { a4, letter };

/// How a sheet is to look.
struct Design {
    Paper paper = Paper::a4;
    draw::Style style = draw::Style::colour;
    const draw::Set* set = &draw::usual_set();
};

/// With more, a square is under 6 mm across.
constexpr int most_squares_on_paper = 1000;
/// Kept clear on every side, in points: 12 mm.
constexpr double paper_margin = 34;

/// The board's name as one clean line, or the game's if it has none.
std::string sheet_title(const Board& board);

/// One page, in points: the name, the board, the rules and tokens to cut out. It lies on its side if that
/// makes the board larger. Throws `std::runtime_error`, with the reason, if the board has too many squares.
draw::Drawing sheet(const Rules& rules, Design design);

/// `board` is not a page but the board file, for another copy of the game to open.
enum class Format { pdf, svg, board };

std::string sheet_bytes(const Rules& rules, Design design, Format format);
/// After the board, with a number from the second copy on.
std::string sheet_file_name(const Board& board, Format format, int copy = 1);

/// Writes the sheet whole or not at all. Throws `std::runtime_error` with the reason.
void write_sheet(const std::filesystem::path& file, const Rules& rules, Design design, Format format);

/// The same, into a new file that is named after the board. Returns its path.
std::filesystem::path add_sheet(const std::filesystem::path& folder, const Rules& rules, Design design,
                                Format format);

/// The paper of the country in a locale's name, such as "en_US.UTF-8".
Paper paper_of(std::string_view locale);
/// The paper of the user's locale.
Paper local_paper();

} // namespace pegs::snakes
