#pragma once

#include <optional>
#include <string>
#include <string_view>

// What takes Unicode's tables. A browser has its own, so its platform defines these afresh.
namespace pegs {

constexpr char32_t replacement_character = 0xFFFD;
/// A heap of accents counts as several characters, so that a limit in characters limits the bytes too.
constexpr int most_points_in_character = 12;

/// Takes the first code point off the text, or else one invalid byte.
std::optional<char32_t> take_code_point(std::string_view& text);
std::string to_utf8(std::u32string_view points);

/// A character is what a reader sees as one: a letter with its accents, a flag, a joined emoji.
/// It takes and gives an offset in bytes, and stops at the text's end.
std::size_t next_character(std::string_view text, std::size_t offset);

/// For matching words: in small letters, with no accents, and with ASCII's own spaces, dashes and
/// apostrophes.
std::string folded(std::u32string_view points);

} // namespace pegs
