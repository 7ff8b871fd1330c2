#include "draw/typesetter.hpp"

#include "base/translate.hpp"
#include "draw/font_files.hpp"
#include "draw/font_finder.hpp"
#include "draw/text_runs.hpp"

#include <hb.h>

#include <algorithm>
#include <span>
#include <stdexcept>

namespace pegs::draw {

/// A font that is open for shaping. A broken one has no glyphs.
struct ShapingFont {
    explicit ShapingFont(FontSource from) : source(std::move(from)) {
        const Handle<hb_blob_t, hb_blob_destroy> file(hb_blob_create_from_file(source.first.c_str()));
        // The upper half of the system's index names a weight of a variable font.
        const Handle<hb_face_t, hb_face_destroy> face(hb_face_create(file.get(), source.second & 0xFFFF));
        font.reset(hb_font_create(face.get()));
        em = hb_face_get_upem(face.get());
    }

    bool has(char32_t point) const {
        hb_codepoint_t glyph = 0;
        return hb_font_get_nominal_glyph(font.get(), point, &glyph) != 0;
    }

    FontSource source;
    Handle<hb_font_t, hb_font_destroy> font;
    double em = 1;
};

namespace {

void add_run(SetLine& line, const TextRun& text, const ShapingFont& font) {
    const Handle<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf8(buffer.get(), text.text.data(), static_cast<int>(text.text.size()), 0, -1);
    hb_buffer_set_script(buffer.get(), static_cast<hb_script_t>(text.script));
    hb_buffer_set_direction(buffer.get(), text.right_to_left() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    // Without ligatures and alternates, a reader's search finds each letter as it was typed.
    constexpr std::array plain{hb_feature_t{HB_TAG('l', 'i', 'g', 'a'), 0, 0, HB_FEATURE_GLOBAL_END},
                               hb_feature_t{HB_TAG('c', 'a', 'l', 't'), 0, 0, HB_FEATURE_GLOBAL_END}};
    hb_shape(font.font.get(), buffer.get(), plain.data(), plain.size());
    const std::size_t count = hb_buffer_get_length(buffer.get());
    const std::span glyphs(hb_buffer_get_glyph_infos(buffer.get(), nullptr), count);
    const std::span places(hb_buffer_get_glyph_positions(buffer.get(), nullptr), count);

    GlyphRun run{text.text, font.source.first, font.source.second, {}};
    run.glyphs.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        run.glyphs.push_back({glyphs[i].codepoint,
                              {line.width + places[i].x_offset / font.em, -places[i].y_offset / font.em},
                              glyphs[i].cluster});
        line.width += places[i].x_advance / font.em;
    }
    if (text.right_to_left()) {
        std::ranges::reverse(run.glyphs);
    }
    line.runs.push_back(std::move(run));
}

} // namespace

/// The game's fonts in the order of `art::Typeface`, then those that have stood in for them.
struct Typesetter::Library {
    std::size_t font_for(char32_t point, Typeface typeface) {
        const auto own = static_cast<std::size_t>(typeface);
        if (fonts[own].has(point)) {
            return own;
        }
        const bool bold = typeface != Typeface::body;
        auto& finder = bold ? bold_finder : plain_finder;
        if (!finder) {
            finder.emplace(bold);
        }
        const std::optional<FontSource> source = finder->find(point);
        if (!source) {
            return own;
        }
        const auto index =
            static_cast<std::size_t>(std::ranges::find(fonts, *source, &ShapingFont::source) - fonts.begin());
        if (index == fonts.size()) {
            fonts.emplace_back(*source);
        }
        return fonts[index].has(point) ? index : own;
    }

    std::vector<ShapingFont> fonts;
    std::optional<FontFinder> plain_finder;
    std::optional<FontFinder> bold_finder;
};

Typesetter::Typesetter() : library_(std::make_unique<Library>()) {
    for (const char* file : font_files) {
        if (!library_->fonts.emplace_back(FontSource{file, 0}).has('0')) {
            throw std::runtime_error(tr("{0}: the font cannot be read.", file));
        }
    }
}

Typesetter::~Typesetter() = default;

SetLine Typesetter::set(std::string_view text, Typeface typeface) {
    SetLine line;
    const auto font_for = [&](char32_t point) { return library_->font_for(point, typeface); };
    for (const TextRun& run : split_into_runs(text, font_for)) {
        add_run(line, run, library_->fonts[run.font]);
    }
    return line;
}

} // namespace pegs::draw
