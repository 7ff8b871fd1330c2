#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace pegs::draw {

/// A stretch of text in one font, script and direction.
struct TextRun {
    std::string text;
    std::size_t offset = 0; ///< In the whole text.
    std::size_t font = 0;
    std::uint32_t script = 0; ///< The four letters of its ISO 15924 code.
    int level = 0;            ///< In the Unicode bidirectional algorithm.

    bool right_to_left() const { return level % 2 == 1; }
};

/// The runs of a line as they are seen, from left to right. `font_for` picks the font of a character.
std::vector<TextRun> split_into_runs(std::string_view text,
                                     const std::function<std::size_t(char32_t)>& font_for);

} // namespace pegs::draw
