#include "platform/sdl/fonts.hpp"

#include "base/text.hpp"
#include "draw/font_files.hpp"

namespace pegs::platform {
namespace {

constexpr std::size_t most_widths_kept = 4096;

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
    while (!text.empty()) {
        const CodePoint point = code_point_at(text, 0);
        int lowest = 0;
        TTF_GlyphMetrics32(font, point.value, nullptr, nullptr, &lowest, nullptr, nullptr);
        depth = std::max(depth, -lowest);
        text.remove_prefix(point.bytes);
    }
    return ink.h - depth;
}

} // namespace

FontFiles system_fonts() {
    return draw::font_files;
}

Fonts::Library::Library() {
    if (TTF_Init() != 0) {
        throw sdl_failure("start SDL_ttf");
    }
}

Fonts::Fonts(const FontFiles& files) {
    faces_.reserve(files.size());
    for (const char* file : files) {
        const bool bold = static_cast<ui::Typeface>(faces_.size()) != ui::Typeface::body;
        faces_.push_back({Typeface(file, bold), {}});
    }
}

double Fonts::width(std::string_view text, ui::Font font) const {
    auto& [typeface, ems] = face(font);
    if (ems.size() > most_widths_kept) {
        ems.clear();
    }
    const auto [entry, is_new] = ems.try_emplace(std::string(text));
    if (is_new) {
        for (const TextRun& run : typeface.runs(text)) {
            entry->second += typeface.measure(run);
        }
    }
    return entry->second * font.size;
}

// The cursor stands just after the character before it, which in Arabic or Hebrew is to its left.
double Fonts::cursor_place(std::string_view text, std::size_t offset, ui::Font font) const {
    Typeface& typeface = face(font).typeface;
    const std::size_t byte_before = std::max<std::size_t>(offset, 1) - 1;
    double left = 0;
    for (TextRun& run : typeface.runs(text)) {
        const double whole = typeface.measure(run);
        if (byte_before >= run.offset && byte_before < run.offset + run.text.size()) {
            run.text.resize(offset - run.offset);
            const double part = std::min(whole, typeface.measure(run));
            return (left + (run.right_to_left() ? whole - part : part)) * font.size;
        }
        left += whole;
    }
    return left * font.size;
}

Bitmap Fonts::draw(const ui::Text& text, double scale) const {
    const double size = text.font.size * scale;
    const double measured = width(text.text, text.font) * scale;
    if (size < 1 || measured < 1) {
        return {1, 1};
    }
    Typeface& typeface = face(text.font).typeface;
    std::vector<Bitmap> pieces;
    double left = -measured * static_cast<int>(text.align) / 2;
    for (const TextRun& run : typeface.runs(text.text)) {
        TTF_Font* font = typeface.ready_to_draw(run, size);
        // A run with no width, such as a lone joiner, gives no surface.
        if (SDL_Surface* ink = TTF_RenderUTF8_Blended(font, run.text.c_str(), to_sdl({text.colour.rgb}))) {
            const int baseline = baseline_in(*ink, font, run.text);
            pieces.emplace_back(ink).offset = {nearest_pixel(left), -baseline};
        }
        left += typeface.measure(run) * size;
    }
    return joined(std::move(pieces));
}

} // namespace pegs::platform
