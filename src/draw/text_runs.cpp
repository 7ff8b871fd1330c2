#include "draw/text_runs.hpp"

#include "base/text.hpp"

#include <fribidi.h>
#include <hb.h>

#include <algorithm>

namespace pegs::draw {
namespace {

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
void put_in_visual_order(std::vector<TextRun>& runs) {
    for (int level = std::ranges::max(runs, {}, &TextRun::level).level; level > 0; --level) {
        const auto deep = [level](const TextRun& run) { return run.level >= level; };
        for (auto end = runs.begin(); end != runs.end();) {
            const auto start = std::find_if(end, runs.end(), deep);
            end = std::find_if_not(start, runs.end(), deep);
            std::reverse(start, end);
        }
    }
}

} // namespace

std::vector<TextRun> split_into_runs(std::string_view text,
                                     const std::function<std::size_t(char32_t)>& font_for) {
    if (text.empty()) {
        return {};
    }
    std::vector<FriBidiChar> points;
    for (std::size_t offset = 0; offset < text.size(); offset = next_character(text, offset)) {
        points.push_back(code_point_at(text, offset).value);
    }
    const std::vector<FriBidiLevel> levels = direction_levels(points);
    std::vector<TextRun> runs;
    std::uint32_t script = HB_SCRIPT_LATIN;
    for (std::size_t index = 0, offset = 0; index < points.size(); ++index) {
        script = script_of(points[index], script);
        const TextRun run{"", offset, font_for(points[index]), script,
                          static_cast<unsigned char>(levels[index])};
        if (runs.empty() || runs.back().font != run.font || runs.back().script != run.script ||
            runs.back().level != run.level) {
            runs.push_back(run);
        }
        offset = next_character(text, offset);
        runs.back().text += text.substr(run.offset, offset - run.offset);
    }
    put_in_visual_order(runs);
    return runs;
}

} // namespace pegs::draw
