#include "platform/sdl/typeface.hpp"

#include "platform/sdl/bitmap.hpp"

#include <hb.h>

#include <algorithm>

namespace pegs::platform {
namespace {

/// So large that rounding to whole pixels does not matter.
constexpr int measuring_size = 1000;

/// SDL_ttf takes whole points only, so a point is made a small part of a pixel.
constexpr int points_per_pixel = 24;
constexpr unsigned dots_per_inch = 72 / points_per_pixel;

/// Below this are ASCII and control codes, for which no other font is sought.
constexpr char32_t first_foreign_point = 0xA0;

Handle<TTF_Font, TTF_CloseFont> open_font(const FontSource& source, int hinting) {
    const auto& [file, index] = source;
    Handle<TTF_Font, TTF_CloseFont> font(
        made(TTF_OpenFontIndex(file.c_str(), measuring_size, index), "load the font " + file));
    TTF_SetFontHinting(font.get(), hinting);
    return font;
}

TTF_Font* shaping(TTF_Font* font, const TextRun& run) {
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    std::string script(sizeof(hb_tag_t), ' ');
    hb_tag_to_string(run.script, script.data());
    TTF_SetFontScriptName(font, script.c_str());
    TTF_SetFontDirection(font, run.right_to_left() ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
#else
    TTF_SetScript(static_cast<int>(run.script));
    TTF_SetDirection(run.right_to_left() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
#endif
    return font;
}

} // namespace

Typeface::OpenFont::OpenFont(const FontSource& from)
    : source(from), for_drawing(open_font(from, TTF_HINTING_LIGHT_SUBPIXEL)),
      for_measuring(open_font(from, TTF_HINTING_NONE)) {}

Typeface::Typeface(const std::string& file, bool bold) : bold_(bold) {
    fonts_.emplace_back(FontSource{file, 0});
}

std::vector<TextRun> Typeface::runs(std::string_view text) {
    return draw::split_into_runs(text, [this](char32_t point) { return font_for(point); });
}

double Typeface::measure(const TextRun& run) const {
    int pixels = 0;
    TTF_SizeUTF8(shaping(fonts_[run.font].for_measuring.get(), run), run.text.c_str(), &pixels, nullptr);
    return static_cast<double>(pixels) / measuring_size;
}

TTF_Font* Typeface::ready_to_draw(const TextRun& run, double size) {
    OpenFont& font = fonts_[run.font];
    // Setting a size empties SDL_ttf's store of glyphs, even if it is the same size.
    if (const int points = nearest_pixel(size * points_per_pixel); points != font.points) {
        font.points = points;
        TTF_SetFontSizeDPI(font.for_drawing.get(), points, dots_per_inch, dots_per_inch);
    }
    return shaping(font.for_drawing.get(), run);
}

std::size_t Typeface::font_for(char32_t point) {
    if (point < first_foreign_point) {
        return 0;
    }
    const auto [entry, is_new] = chosen_.try_emplace(point);
    if (is_new && TTF_GlyphIsProvided32(fonts_.front().for_measuring.get(), point) == 0) {
        entry->second = find_stand_in(point);
    }
    return entry->second;
}

// With no font to be had, the game's own shows its sign for a missing glyph.
std::size_t Typeface::find_stand_in(char32_t point) {
    if (!finder_) {
        finder_.emplace(bold_);
    }
    const std::optional<FontSource> source = finder_->find(point);
    if (!source) {
        return 0;
    }
    const auto index =
        static_cast<std::size_t>(std::ranges::find(fonts_, *source, &OpenFont::source) - fonts_.begin());
    if (index == fonts_.size()) {
        try {
            fonts_.emplace_back(*source);
        } catch (const std::runtime_error&) {
            return 0;
        }
    }
    return index;
}

} // namespace pegs::platform
