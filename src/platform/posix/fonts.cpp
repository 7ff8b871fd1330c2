#include "base/fonts.hpp"

#include "base/handle.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>

namespace pegs {
namespace {

bool has_property(const FcPattern* font, const char* property) {
    FcBool value = FcFalse;
    return FcPatternGetBool(font, property, 0, &value) == FcResultMatch && value == FcTrue;
}

std::optional<FontSource> first_font_with(const FcFontSet& fonts, char32_t point, bool colour) {
    for (const FcPattern* font : std::span(fonts.fonts, static_cast<std::size_t>(fonts.nfont))) {
        FcCharSet* glyphs = nullptr;
        FcChar8* file = nullptr;
        int index = 0;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &glyphs) == FcResultMatch &&
            FcCharSetHasChar(glyphs, point) == FcTrue && (colour || has_property(font, FC_OUTLINE)) &&
            has_property(font, FC_COLOR) == colour &&
            FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch) {
            FcPatternGetInteger(font, FC_INDEX, 0, &index);
            return FontSource{reinterpret_cast<const char*>(file), index, colour};
        }
    }
    return std::nullopt;
}

} // namespace

FontFinder font_finder(bool bold) {
    const std::shared_ptr<FcConfig> config = Handle<FcConfig, FcConfigDestroy>(FcInitLoadConfigAndFonts());
    const Handle<FcPattern, FcPatternDestroy> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>(bold ? "sans-serif:bold" : "sans-serif")));
    std::shared_ptr<FcFontSet> best_first;
    if (config && wanted) {
        FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
        FcDefaultSubstitute(wanted.get());
        FcResult result{};
        best_first = Handle<FcFontSet, FcFontSetDestroy>(
            FcFontSort(config.get(), wanted.get(), FcFalse, nullptr, &result));
    }
    return [config, best_first](char32_t point, bool colour) {
        return best_first ? first_font_with(*best_first, point, colour) : std::nullopt;
    };
}

} // namespace pegs
