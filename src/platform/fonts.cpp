#include "platform/fonts.hpp"

#include "platform/configured.hpp"

namespace pegs::platform {
namespace {

/// So large that rounding to whole pixels does not matter.
constexpr int measuring_size = 1000;
constexpr std::size_t most_widths_kept = 4096;

/// SDL_ttf takes whole points only, so a point is made a small part of a pixel.
constexpr int points_per_pixel = 24;
constexpr unsigned dots_per_inch = 72 / points_per_pixel;

Handle<TTF_Font, TTF_CloseFont> open_font(const std::string& file, int hinting) {
    Handle<TTF_Font, TTF_CloseFont> font(
        made(TTF_OpenFont(file.c_str(), measuring_size), "load the font " + file));
    TTF_SetFontHinting(font.get(), hinting);
    return font;
}

} // namespace

FontFiles system_fonts() {
    return configured::font_files;
}

Fonts::Library::Library() {
    if (TTF_Init() != 0) {
        throw sdl_failure("start SDL_ttf");
    }
}

Fonts::Fonts(const FontFiles& files) {
    for (const char* file : files) {
        faces_.push_back({open_font(file, TTF_HINTING_LIGHT_SUBPIXEL), open_font(file, TTF_HINTING_NONE)});
    }
}

double Fonts::width(std::string_view text, ui::Font font) const {
    auto& ems = face(font).ems;
    if (ems.size() > most_widths_kept) {
        ems.clear();
    }
    const auto [entry, is_new] = ems.try_emplace(std::string(text));
    if (is_new) {
        int pixels = 0;
        TTF_SizeUTF8(face(font).for_measuring.get(), entry->first.c_str(), &pixels, nullptr);
        entry->second = static_cast<double>(pixels) / measuring_size;
    }
    return entry->second * font.size;
}

Bitmap Fonts::draw(const ui::Text& text, double scale) const {
    const double size = text.font.size * scale;
    const double measured = width(text.text, text.font) * scale;
    if (size < 1 || measured < 1) {
        return {1, 1};
    }
    TTF_Font* font = face(text.font).for_drawing.get();
    TTF_SetFontSizeDPI(font, nearest_pixel(size * points_per_pixel), dots_per_inch, dots_per_inch);
    Bitmap bitmap(
        made(TTF_RenderUTF8_Blended(font, text.text.c_str(), to_sdl({text.colour.rgb})), "draw text"));
    bitmap.offset = {-nearest_pixel(measured * static_cast<int>(text.align) / 2), -TTF_FontAscent(font)};
    return bitmap;
}

} // namespace pegs::platform
