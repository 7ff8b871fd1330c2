#pragma once

#include "draw/font_finder.hpp"
#include "draw/text_runs.hpp"
#include "platform/sdl/handles.hpp"

#include <SDL_ttf.h>

#include <unordered_map>

namespace pegs::platform {

using draw::FontSource;
using draw::TextRun;

/// One of the game's fonts, with those of the system that have stood in for glyphs that it lacks.
class Typeface {
public:
    /// Throws, naming the file, if the font is missing or broken.
    Typeface(const std::string& file, bool bold);

    std::vector<TextRun> runs(std::string_view text);
    /// The width of a run, in ems.
    double measure(const TextRun& run) const;
    /// The font that draws a run, made ready for it at so many pixels to the em.
    TTF_Font* ready_to_draw(const TextRun& run, double size);
    /// Whether any glyph has had to be looked for among the system's fonts.
    bool has_searched() const { return finder_.has_value(); }

private:
    /// A font, opened twice so that drawing does not disturb the size that it is measured at.
    struct OpenFont {
        explicit OpenFont(const FontSource& from);

        FontSource source;
        Handle<TTF_Font, TTF_CloseFont> for_drawing;
        Handle<TTF_Font, TTF_CloseFont> for_measuring;
        int points = 0; ///< The size that `for_drawing` is set to.
    };

    std::size_t font_for(char32_t point);
    std::size_t find_stand_in(char32_t point);

    bool bold_;
    std::vector<OpenFont> fonts_; ///< The game's own is first.
    std::unordered_map<char32_t, std::size_t> chosen_;
    std::optional<draw::FontFinder> finder_;
};

} // namespace pegs::platform
