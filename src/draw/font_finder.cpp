#include "draw/font_finder.hpp"

#include <span>

namespace pegs::draw {
namespace {

bool has_property(const FcPattern* font, const char* property) {
    FcBool value = FcFalse;
    return FcPatternGetBool(font, property, 0, &value) == FcResultMatch && value == FcTrue;
}

bool covers(const FcPattern* font, char32_t point) {
    FcCharSet* glyphs = nullptr;
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &glyphs) == FcResultMatch &&
           FcCharSetHasChar(glyphs, point) == FcTrue;
}

} // namespace

FontFinder::FontFinder(bool bold) : config_(FcInitLoadConfigAndFonts()) {
    const Handle<FcPattern, FcPatternDestroy> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>(bold ? "sans-serif:bold" : "sans-serif")));
    if (config_ && wanted) {
        FcConfigSubstitute(config_.get(), wanted.get(), FcMatchPattern);
        FcDefaultSubstitute(wanted.get());
        FcResult result{};
        best_first_.reset(FcFontSort(config_.get(), wanted.get(), FcFalse, nullptr, &result));
    }
}

std::optional<FontSource> FontFinder::find(char32_t point) const {
    if (!best_first_) {
        return std::nullopt;
    }
    for (const FcPattern* font : std::span(best_first_->fonts, best_first_->nfont)) {
        FcChar8* file = nullptr;
        int index = 0;
        // Colour emoji come in fixed sizes, and cannot be scaled.
        if (covers(font, point) && has_property(font, FC_OUTLINE) && !has_property(font, FC_COLOR) &&
            FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch) {
            FcPatternGetInteger(font, FC_INDEX, 0, &index);
            return FontSource{reinterpret_cast<const char*>(file), index};
        }
    }
    return std::nullopt;
}

} // namespace pegs::draw
