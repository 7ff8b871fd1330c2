#pragma once

#include "print/sheet.hpp"

#include <filesystem>

namespace pegs::printing {

enum class Format { pdf, svg };

/// Writes the sheet whole or not at all. Throws `std::runtime_error` with the reason.
void write_sheet(const std::filesystem::path& file, const snakes::Rules& rules, Design design, Format format);

/// The same, into a new file that is named after the board. Returns its path.
std::filesystem::path add_sheet(const std::filesystem::path& folder, const snakes::Rules& rules,
                                Design design, Format format);

} // namespace pegs::printing
