#include "draw/typesetter.hpp"

#include "base/handle.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"

#include <fribidi.h>
#include <hb.h>

#include <algorithm>
#include <span>
#include <stdexcept>

namespace pegs::draw {
namespace {

/// Below this are ASCII and control codes, for which no other font is sought.
constexpr char32_t first_foreign_point = 0xA0;
/// The variation selectors, which say how the character before them is to look.
constexpr char32_t as_text = 0xFE0E;
constexpr char32_t as_emoji = 0xFE0F;

/// The blocks of emoji, with their flags and skin tones, are pictures without being told.
bool asks_for_picture(char32_t point) {
    return point == as_emoji || (point >= 0x1F000 && point <= 0x1FAFF);
}

// Any left-to-right letter sets the line's direction, so that an Arabic name does not turn a sentence round.
std::vector<FriBidiLevel> direction_levels(const std::vector<FriBidiChar>& points) {
    std::vector<FriBidiLevel> levels(points.size());
    const bool left_to_right = std::ranges::any_of(
        points, [](FriBidiChar point) { return fribidi_get_bidi_type(point) == FRIBIDI_TYPE_LTR; });
    FriBidiParType direction = left_to_right ? FRIBIDI_PAR_LTR : FRIBIDI_PAR_ON;
    if (fribidi_log2vis(points.data(), static_cast<FriBidiStrIndex>(points.size()), &direction, nullptr,
                        nullptr, nullptr, levels.data()) == 0) {
        std::ranges::fill(levels, 0);
    }
    return levels;
}

/// Spaces, digits and signs take the script of what they follow.
std::uint32_t script_of(char32_t point, std::uint32_t before) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), point);
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED ? before : std::uint32_t{script};
}

/// From the deepest level up, each stretch at that level or deeper is turned round.
void put_in_visual_order(std::vector<GlyphRun>& runs) {
    for (int level = std::ranges::max(runs, {}, &GlyphRun::level).level; level > 0; --level) {
        const auto deep = [level](const GlyphRun& run) { return run.level >= level; };
        for (auto end = runs.begin(); end != runs.end();) {
            const auto start = std::find_if(end, runs.end(), deep);
            end = std::find_if_not(start, runs.end(), deep);
            std::reverse(start, end);
        }
    }
}

std::vector<GlyphRun> split_into_runs(std::string_view text,
                                      const std::function<std::size_t(std::string_view)>& font_for) {
    std::vector<FriBidiChar> points;
    std::vector<std::string_view> characters;
    for (std::size_t offset = 0; offset < text.size(); offset += characters.back().size()) {
        characters.push_back(text.substr(offset, next_character(text, offset) - offset));
        points.push_back(code_points(characters.back()).front());
    }
    const std::vector<FriBidiLevel> levels = direction_levels(points);
    std::vector<GlyphRun> runs;
    std::uint32_t script = HB_SCRIPT_LATIN;
    for (std::size_t index = 0, offset = 0; index < points.size(); offset += characters[index++].size()) {
        script = script_of(points[index], script);
        const GlyphRun run{"", offset, font_for(characters[index]), script,
                           static_cast<unsigned char>(levels[index])};
        if (runs.empty() || runs.back().font != run.font || runs.back().script != run.script ||
            runs.back().level != run.level) {
            runs.push_back(run);
        }
        runs.back().text += characters[index];
    }
    put_in_visual_order(runs);
    return runs;
}

} // namespace

Typesetter::OpenFont::OpenFont(FontSource from) : source(std::move(from)) {
    const Handle<hb_blob_t, hb_blob_destroy> file(hb_blob_create_from_file(source.file.c_str()));
    // The upper half of the index names a weight of a variable font, counting from 1.
    const auto index = static_cast<unsigned>(source.index);
    const Handle<hb_face_t, hb_face_destroy> face(hb_face_create(file.get(), index & 0xFFFFU));
    shaper.reset(hb_font_create(face.get()), hb_font_destroy);
    if (const unsigned weight = index >> 16U; weight > 0) {
        hb_font_set_var_named_instance(shaper.get(), weight - 1);
    }
}

bool Typesetter::OpenFont::has(char32_t point) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(shaper.get(), point, &glyph) != 0;
}

Typesetter::Typesetter(Medium medium, const OwnFonts& own) : medium_(medium) {
    for (const FontSource& font : own) {
        if (!fonts_.emplace_back(font).has('0')) {
            throw std::runtime_error(tr("{0}: the font cannot be read.", font.file));
        }
    }
}

SetLine Typesetter::set(std::string_view text, Typeface typeface) {
    if (text.empty()) {
        return {};
    }
    SetLine line{
        split_into_runs(text, [&](std::string_view character) { return font_for(character, typeface); })};
    for (GlyphRun& run : line.runs) {
        run.left = line.width;
        shape(run);
        line.width += run.width;
    }
    return line;
}

// With no font to be had, the game's own shows its sign for a missing glyph.
std::size_t Typesetter::font_for(std::string_view character, Typeface typeface) {
    const auto own = static_cast<std::size_t>(typeface);
    const auto points = code_points(character);
    const char32_t point = points.front();
    const bool in_own = point < first_foreign_point || fonts_[own].has(point);
    const bool may_be_picture = std::ranges::count(points, as_text) == 0 &&
                                (!in_own || std::ranges::any_of(points, asks_for_picture));
    if (const auto font = may_be_picture ? system_font(point, typeface, true) : std::nullopt) {
        return *font;
    }
    return in_own ? own : system_font(point, typeface, false).value_or(own);
}

std::optional<std::size_t> Typesetter::system_font(char32_t point, Typeface typeface, bool colour) {
    const bool bold = typeface != Typeface::body;
    if (!finders_.contains(bold)) {
        finders_[bold] = font_finder(bold);
    }
    const std::optional<FontSource> found = finders_[bold](point, colour);
    if (!found) {
        return std::nullopt;
    }
    const auto index =
        static_cast<std::size_t>(std::ranges::find(fonts_, *found, &OpenFont::source) - fonts_.begin());
    if (index == fonts_.size()) {
        fonts_.emplace_back(*found);
    }
    return fonts_[index].has(point) ? std::optional(index) : std::nullopt;
}

void Typesetter::shape(GlyphRun& run) const {
    const Handle<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf8(buffer.get(), run.text.data(), count_of(run.text), 0, -1);
    // The rules of a script such as Arabic would part a joined emoji.
    hb_buffer_set_script(buffer.get(),
                         source(run.font).colour ? HB_SCRIPT_COMMON : static_cast<hb_script_t>(run.script));
    hb_buffer_set_direction(buffer.get(), run.right_to_left() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    constexpr std::array plain{hb_feature_t{HB_TAG('l', 'i', 'g', 'a'), 0, 0, HB_FEATURE_GLOBAL_END},
                               hb_feature_t{HB_TAG('c', 'a', 'l', 't'), 0, 0, HB_FEATURE_GLOBAL_END}};
    hb_font_t* font = fonts_[run.font].shaper.get();
    hb_shape(font, buffer.get(), plain.data(), medium_ == Medium::paper ? unsigned{plain.size()} : 0);
    const double em = hb_face_get_upem(hb_font_get_face(font));
    const std::size_t count = hb_buffer_get_length(buffer.get());
    const std::span glyphs(hb_buffer_get_glyph_infos(buffer.get(), nullptr), count);
    const std::span places(hb_buffer_get_glyph_positions(buffer.get(), nullptr), count);
    for (std::size_t i = 0; i < count; ++i) {
        run.glyphs.push_back({glyphs[i].codepoint,
                              {run.left + run.width + places[i].x_offset / em, -places[i].y_offset / em},
                              glyphs[i].cluster});
        run.width += places[i].x_advance / em;
    }
    if (run.right_to_left()) {
        std::ranges::reverse(run.glyphs);
    }
}

Measure paper_measure() {
    return [type = std::make_shared<Typesetter>()](std::string_view text, Typeface typeface) {
        return type->set(text, typeface).width;
    };
}

} // namespace pegs::draw
