#pragma once

#include <string>
#include <string_view>

namespace pegs {

/// One Unicode code point, and how many bytes of UTF-8 it took.
struct CodePoint {
    char32_t value = 0;
    std::size_t bytes = 1;
    bool valid = true;
};

/// A byte that starts no valid sequence is read alone, as the replacement character.
CodePoint code_point_at(std::string_view text, std::size_t offset);

/// A character is what a reader sees as one: a letter with its accents, a flag, a joined emoji.
/// Each of these takes and gives an offset in bytes, and stops at the text's end.
std::size_t next_character(std::string_view text, std::size_t offset);
std::size_t previous_character(std::string_view text, std::size_t offset);
int count_characters(std::string_view text);

/// The text without invalid UTF-8, control characters or line ends.
std::string without_controls(std::string_view text);

} // namespace pegs
