#pragma once

#include "draw/drawing.hpp"

#include <memory>
#include <string_view>

namespace pegs::draw {

/// A glyph of a font, placed from the start of its line in ems.
struct Glyph {
    unsigned index = 0;
    Point at;
    std::size_t offset = 0; ///< Of the first byte that it stands for in its run.
};

/// A stretch of a line in one font and direction, with its glyphs in reading order.
struct GlyphRun {
    std::string text;
    std::string font_file;
    int font_index = 0;
    std::vector<Glyph> glyphs;
};

/// A line of text as glyphs. Its width is in ems.
struct SetLine {
    std::vector<GlyphRun> runs;
    double width = 0;
};

/// Turns text in any script into glyphs of the game's fonts, or of the system's where those have none.
class Typesetter {
public:
    /// Throws, naming the file, if one of the game's fonts is missing or broken.
    Typesetter();
    ~Typesetter();

    SetLine set(std::string_view text, Typeface typeface);

private:
    struct Library;

    std::unique_ptr<Library> library_;
};

} // namespace pegs::draw
