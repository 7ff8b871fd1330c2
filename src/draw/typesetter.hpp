#pragma once

#include "base/fonts.hpp"
#include "draw/drawing.hpp"

#include <map>
#include <memory>
#include <string_view>

struct hb_font_t;

namespace pegs::draw {

/// A glyph of a font, placed from the start of its line in ems.
struct Glyph {
    unsigned index = 0;
    Point at;
    std::size_t offset = 0; ///< Of the first byte that it stands for in its run.
};

/// A stretch of a line in one font, script and direction, with its glyphs in reading order.
struct GlyphRun {
    std::string text;
    std::size_t offset = 0;   ///< In the whole text.
    std::size_t font = 0;     ///< For `Typesetter::source`.
    std::uint32_t script = 0; ///< The four letters of its ISO 15924 code.
    int level = 0;            ///< In the Unicode bidirectional algorithm.
    double left = 0;
    double width = 0;
    std::vector<Glyph> glyphs;

    bool right_to_left() const { return level % 2 == 1; }
};

/// A line's runs as they are seen, from left to right. Lengths are in ems.
struct SetLine {
    std::vector<GlyphRun> runs;
    double width = 0;
};

/// A run in a colour font is a picture, which reaches so many ems above and below the baseline.
constexpr double picture_ascent = 1;
constexpr double picture_descent = 0.3;

/// Draws such a run on clear rows of pixels, as `rasterise` does a drawing, at `size` pixels to the em. It
/// starts at their left edge, and `ink` is for any glyph that has no colours of its own.
void rasterise(const GlyphRun& run, const FontSource& font, Colour ink, std::span<std::uint32_t> pixels,
               int width, int baseline, double size);

/// On paper there are no ligatures or alternates, so that a reader's search finds each letter as it was
/// typed.
enum class Medium { paper, screen };

/// Turns text in any script into glyphs of the game's fonts, or of the system's where those have none.
class Typesetter {
public:
    /// Throws, naming the file, if one of the game's fonts is missing or broken.
    explicit Typesetter(Medium medium = Medium::paper, const OwnFonts& own = own_fonts());

    SetLine set(std::string_view text, Typeface typeface);
    const FontSource& source(std::size_t font) const { return fonts_.at(font).source; }
    /// Whether any glyph has had to be looked for among the system's fonts.
    bool has_searched() const { return !finders_.empty(); }

private:
    /// A broken one has no glyphs.
    struct OpenFont {
        explicit OpenFont(FontSource from);
        bool has(char32_t point) const;

        FontSource source;
        std::shared_ptr<hb_font_t> shaper;
    };

    std::size_t font_for(std::string_view character, Typeface typeface);
    std::optional<std::size_t> system_font(char32_t point, Typeface typeface, bool colour);
    void shape(GlyphRun& run) const;

    Medium medium_;
    std::vector<OpenFont> fonts_; ///< The game's in the order of `Typeface`, then those that have stood in.
    std::map<bool, FontFinder> finders_; ///< By boldness.
};

} // namespace pegs::draw
