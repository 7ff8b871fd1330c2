#include "platform/sdl/fonts.hpp"

#include "base/text.hpp"

#include <hb.h>

#include <algorithm>

namespace pegs::platform {
namespace {

constexpr std::size_t most_widths_kept = 4096;
/// SDL_ttf takes whole points only, so a point is made a small part of a pixel.
constexpr int points_per_pixel = 24;
constexpr unsigned dots_per_inch = 72 / points_per_pixel;

Handle<TTF_Font, TTF_CloseFont> open_font(const FontSource& source) {
    Handle<TTF_Font, TTF_CloseFont> font(
        TTF_OpenFontIndex(source.file.c_str(), points_per_pixel, source.index));
    if (font) {
        TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return font;
}

/// Each piece is placed by its own offset.
Bitmap joined(std::vector<Bitmap> pieces) {
    if (pieces.size() == 1) {
        return std::move(pieces.front());
    }
    SDL_Rect all{};
    for (const Bitmap& piece : pieces) {
        const SDL_Rect before = all;
        const SDL_Rect box{piece.offset.x, piece.offset.y, piece.width(), piece.height()};
        SDL_UnionRect(&before, &box, &all);
    }
    Bitmap whole(all.w, all.h);
    whole.offset = {all.x, all.y};
    for (const Bitmap& piece : pieces) {
        whole.draw(piece, {}, 1);
    }
    return whole;
}

/// SDL_ttf makes its surface taller for ink above the ascent, such as the accent of É, and does not say by
/// how much. So the baseline is found from the bottom.
int baseline_in(const SDL_Surface& ink, TTF_Font* font, std::string_view text) {
    if (ink.h <= TTF_FontHeight(font)) {
        return TTF_FontAscent(font);
    }
    int depth = TTF_FontHeight(font) - TTF_FontAscent(font);
    for (const char32_t point : code_points(text)) {
        int lowest = 0;
        TTF_GlyphMetrics32(font, point, nullptr, nullptr, &lowest, nullptr, nullptr);
        depth = std::max(depth, -lowest);
    }
    return ink.h - depth;
}

/// SDL_ttf cannot scale a font of bitmaps.
Bitmap draw_emoji(const draw::GlyphRun& run, const FontSource& font, Colour ink, double size) {
    const int baseline = nearest_pixel(draw::picture_ascent * size);
    Bitmap bitmap(nearest_pixel(run.width * size) + 1,
                  baseline + nearest_pixel(draw::picture_descent * size));
    draw::rasterise(run, font, ink, bitmap.rows(0, bitmap.height()), bitmap.width(), baseline, size);
    bitmap.offset.y = -baseline;
    return bitmap;
}

} // namespace

Fonts::Library::Library() {
    if (TTF_Init() != 0) {
        throw sdl_failure("start SDL_ttf");
    }
}

Fonts::Fonts(const OwnFonts& own) : typesetter_(draw::Medium::screen, opened(own)) {}

OwnFonts Fonts::opened(const OwnFonts& own) {
    for (std::size_t number = 0; number < own.size(); ++number) {
        open_[number].font = open_font(own[number]);
        made(open_[number].font.get(), "load the font " + own[number].file);
    }
    return own;
}

double Fonts::width(std::string_view text, ui::Font font) const {
    auto& ems = ems_.at(static_cast<std::size_t>(font.typeface));
    if (ems.size() > most_widths_kept) {
        ems.clear();
    }
    const auto [entry, is_new] = ems.try_emplace(std::string(text));
    if (is_new) {
        entry->second = typesetter_.set(text, font.typeface).width;
    }
    return entry->second * font.size;
}

// The cursor stands just after the character before it, which in Arabic or Hebrew is to its left.
double Fonts::cursor_place(std::string_view text, std::size_t offset, ui::Font font) const {
    const std::size_t byte_before = std::max<std::size_t>(offset, 1) - 1;
    for (const draw::GlyphRun& run : typesetter_.set(text, font.typeface).runs) {
        if (byte_before >= run.offset && byte_before < run.offset + run.text.size()) {
            const double whole = run.width * font.size;
            const double part = std::min(whole, width(run.text.substr(0, offset - run.offset), font));
            return run.left * font.size + (run.right_to_left() ? whole - part : part);
        }
    }
    return width(text, font);
}

TTF_Font* Fonts::ready_to_draw(const draw::GlyphRun& run, double size) const {
    auto& [font, points] = open_[run.font];
    if (!font) {
        font = open_font(typesetter_.source(run.font));
    }
    if (!font) {
        return nullptr;
    }
    // Setting a size empties SDL_ttf's store of glyphs, even if it is the same size.
    if (const int wanted = nearest_pixel(size * points_per_pixel); wanted != points) {
        points = wanted;
        TTF_SetFontSizeDPI(font.get(), points, dots_per_inch, dots_per_inch);
    }
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    std::string script(sizeof(hb_tag_t), ' ');
    hb_tag_to_string(run.script, script.data());
    TTF_SetFontScriptName(font.get(), script.c_str());
    TTF_SetFontDirection(font.get(), run.right_to_left() ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
#else
    TTF_SetScript(static_cast<int>(run.script));
    TTF_SetDirection(run.right_to_left() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
#endif
    return font.get();
}

Bitmap Fonts::draw(const ui::Text& text, double scale) const {
    const double size = text.font.size * scale;
    const draw::SetLine line = typesetter_.set(text.text, text.font.typeface);
    if (size < 1 || line.width * size < 1) {
        return {1, 1};
    }
    const double start = -line.width * static_cast<int>(text.align) / 2;
    std::vector<Bitmap> pieces;
    for (const draw::GlyphRun& run : line.runs) {
        const int left = nearest_pixel((start + run.left) * size);
        if (const FontSource& source = typesetter_.source(run.font); source.colour) {
            pieces.emplace_back(draw_emoji(run, source, {text.colour.rgb}, size)).offset.x = left;
            continue;
        }
        TTF_Font* font = ready_to_draw(run, size);
        // A run with no width, such as a lone joiner, gives no surface.
        if (SDL_Surface* ink = font != nullptr
                                   ? TTF_RenderUTF8_Blended(font, run.text.c_str(), to_sdl({text.colour.rgb}))
                                   : nullptr) {
            const int baseline = baseline_in(*ink, font, run.text);
            pieces.emplace_back(ink).offset = {left, -baseline};
        }
    }
    return joined(std::move(pieces));
}

} // namespace pegs::platform
