#pragma once

#include "games/snakes/print/sheet.hpp"

#include <filesystem>

namespace pegs::snakes {

/// `board` is not a page but the board file, for another copy of the game to open.
enum class Format { pdf, svg, board };

/// Writes the sheet whole or not at all. Throws `std::runtime_error` with the reason.
void write_sheet(const std::filesystem::path& file, const Rules& rules, Design design, Format format);

/// The same, into a new file that is named after the board. Returns its path.
std::filesystem::path add_sheet(const std::filesystem::path& folder, const Rules& rules, Design design,
                                Format format);

} // namespace pegs::snakes
