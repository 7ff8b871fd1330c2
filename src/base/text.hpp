#pragma once

#include "base/files.hpp"
#include "base/lists.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Text is UTF-8. A byte that is not part of a valid sequence counts as the replacement character.
namespace pegs {

/// Bytes in any encoding, such as UTF-8, UTF-16 or Windows-1252, as text. Each platform defines it.
std::string recode_to_utf8(std::string_view bytes);
/// The same, with "\n" line ends and no byte-order mark.
std::string decode_text(std::string_view bytes);

std::u32string code_points(std::string_view text);
std::string to_utf8(std::u32string_view points);
bool is_utf8(std::string_view text);

/// A character is what a reader sees as one: a letter with its accents, a flag, a joined emoji.
/// Each of these takes and gives an offset in bytes, and stops at the text's end.
std::size_t next_character(std::string_view text, std::size_t offset);
std::size_t previous_character(std::string_view text, std::size_t offset);
int count_characters(std::string_view text);

std::string_view trimmed(std::string_view text);
/// The text without invalid UTF-8, control characters or line ends.
std::string without_controls(std::string_view text);
/// Valid UTF-8 on one line, with no control characters or outer spaces, cut to `most` code points.
std::string printable(std::string_view text, std::size_t most);

/// "FILE, line 3: CAUSE". Line 0 stands for the whole file.
FileError error_at(const std::filesystem::path& file, int line, const std::string& cause);

/// Decimal digits and nothing else, if the number fits.
template <class Number>
std::optional<Number> parse_whole(std::string_view text) {
    Number number = 0;
    const char* const end = text.data() + text.size();
    const auto [rest, error] = std::from_chars(text.data(), end, number);
    return error == std::errc() && rest == end && !text.starts_with('-') ? std::optional(number)
                                                                         : std::nullopt;
}

/// Changes only A to Z.
std::string lower_case(std::string_view text);

/// For matching words: in small letters, with no accents, and with ASCII's own spaces, dashes and
/// apostrophes.
std::string folded(std::u32string_view points);

/// The pieces between any of the separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::string join(const auto& pieces, std::string_view separator) {
    return fmt::to_string(fmt::join(pieces, separator));
}

} // namespace pegs
