#pragma once

#include "base/handle.hpp"

#include <fontconfig/fontconfig.h>

#include <optional>
#include <string>
#include <utility>

namespace pegs::draw {

/// A font file, and which of the fonts in it.
using FontSource = std::pair<std::string, int>;

/// Searches the system's fonts. Making one reads their whole list, so it is left until it is needed.
class FontFinder {
public:
    explicit FontFinder(bool bold);

    /// The best plain outline font that has a glyph for this code point.
    std::optional<FontSource> find(char32_t point) const;

private:
    Handle<FcConfig, FcConfigDestroy> config_;
    Handle<FcFontSet, FcFontSetDestroy> best_first_;
};

} // namespace pegs::draw
