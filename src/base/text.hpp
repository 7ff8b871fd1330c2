#pragma once

#include "base/files.hpp"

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

/// UTF-8 with "\n" line ends and no byte-order mark, from UTF-8, UTF-16 or Windows-1252 with any line ends.
std::string decode_text(std::string_view bytes);

/// A byte that is not part of a UTF-8 character is read as Windows-1252.
std::u32string code_points(std::string_view text);
std::string to_utf8(std::u32string_view points);

std::string_view trimmed(std::string_view text);

/// Valid UTF-8 on one line, with no control characters or outer spaces, cut to `most` characters.
std::string printable(std::string_view text, std::size_t most);

/// "FILE, line 3: CAUSE". Line 0 stands for the whole file.
FileError error_at(const std::filesystem::path& file, int line, const std::string& cause);

} // namespace pegs
