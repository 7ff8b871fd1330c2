#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

// Where the fonts are. Each platform defines what is declared here.
namespace pegs {

/// A file, named as FreeType and HarfBuzz take it, and which of the fonts in it.
struct FontSource {
    std::string file;
    int index = 0;
    bool colour = false; ///< Its glyphs are pictures, as emoji are.

    bool operator==(const FontSource&) const = default;
};

/// Display, body and bold body.
using OwnFonts = std::array<FontSource, 3>;
OwnFonts own_fonts();

/// Gives the best font that has a glyph for a code point: in colour, or else as a plain outline.
using FontFinder = std::function<std::optional<FontSource>(char32_t, bool colour)>;
/// It reads the whole list of the system's fonts, so leave it until it is needed.
FontFinder font_finder(bool bold);

} // namespace pegs
