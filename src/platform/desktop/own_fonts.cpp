#include "base/files.hpp"
#include "base/fonts.hpp"
#include "platform/desktop/system.hpp"

namespace pegs {
namespace {

/// A package carries its own copy of each font that the build found.
FontSource own_font(const char* found) {
    const std::filesystem::path program = platform::program_file();
    const std::filesystem::path carried =
        program.parent_path() / PEGS_CARRIED_FONTS / to_path(found).filename();
    return {!program.empty() && is_there(carried) ? to_text(carried.lexically_normal()) : found};
}

} // namespace

OwnFonts own_fonts() {
    return {own_font(PEGS_FONT_DISPLAY), own_font(PEGS_FONT_BODY), own_font(PEGS_FONT_BODY_BOLD)};
}

} // namespace pegs
