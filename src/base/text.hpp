#pragma once

#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/unicode.hpp"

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
/// What a platform shows its detector of encodings, in place of the bytes.
std::string encoding_sample(std::string_view bytes);

std::u32string code_points(std::string_view text);
bool is_utf8(std::string_view text);

/// The other way from `next_character`.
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

/// Sixteen hexadecimal digits that depend on every byte, and are the same on every machine.
std::string fingerprint(std::string_view bytes);

/// For an address: "%C3%A9" for each byte that is no plain letter or digit, nor one of the `kept` signs.
std::string percent_encoded(std::string_view text, std::string_view kept);

/// The way back. A "%" that starts no such code, or that of a zero byte, stays.
std::string percent_decoded(std::string_view text);

/// The pieces between any of the separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::string join(const auto& pieces, std::string_view separator) {
    return fmt::to_string(fmt::join(pieces, separator));
}

} // namespace pegs
