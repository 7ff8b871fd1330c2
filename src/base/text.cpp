#include "base/text.hpp"

#include "base/translate.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>

namespace pegs {
namespace {

struct CodeRange {
    char32_t first;
    char32_t last;

    bool holds(char32_t value) const { return value >= first && value <= last; }
};

constexpr char32_t last_code_point = 0x10FFFF;
constexpr char32_t joiner = 0x200D;
constexpr CodeRange surrogates{0xD800, 0xDFFF};
constexpr CodeRange flag_letters{0x1F1E6, 0x1F1FF};
/// The least value that needs so many bytes.
constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
/// A heap of accents counts as several characters, so that a limit in characters limits the bytes too.
constexpr int most_points_in_character = 12;

// clang-format off
/// Accents, vowel signs, joiners, variation selectors and skin tones: they belong to the letter before.
constexpr auto clinging = std::to_array<CodeRange>({
    {0x300, 0x36F}, {0x483, 0x489}, {0x591, 0x5BD}, {0x5BF, 0x5BF}, {0x5C1, 0x5C2}, {0x5C4, 0x5C5},
    {0x5C7, 0x5C7}, {0x610, 0x61A}, {0x64B, 0x65F}, {0x670, 0x670}, {0x6D6, 0x6DC}, {0x900, 0x903},
    {0x93A, 0x93C}, {0x93E, 0x94F}, {0x981, 0x983}, {0x9BE, 0x9CD}, {0xBBE, 0xBCD}, {0xE31, 0xE31},
    {0xE34, 0xE3A}, {0xE47, 0xE4E}, {0x1160, 0x11FF}, {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF},
    {0x200C, 0x200D}, {0x20D0, 0x20FF}, {0x3099, 0x309A}, {0xFE00, 0xFE0F}, {0xFE20, 0xFE2F},
    {0x1F3FB, 0x1F3FF}, {0xE0020, 0xE01EF}});
/// Controls, line ends, overrides of the writing direction and the byte order mark.
constexpr auto unprintable = std::to_array<CodeRange>({
    {0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}, {0xFEFF, 0xFEFF}, {0xFFFE, 0xFFFF}});
// clang-format on

bool is_among(std::span<const CodeRange> ranges, char32_t value) {
    return std::ranges::any_of(ranges, [value](CodeRange range) { return range.holds(value); });
}

constexpr char32_t replacement_character = 0xFFFD;
constexpr char32_t byte_order_mark = 0xFEFF;
constexpr char32_t dos_end_of_file = 0x1A;
/// The first code point that takes one, two, three and four bytes of UTF-8.
constexpr std::array<char32_t, 4> first_of_length{0, 0x80, 0x800, 0x10000};

bool is_surrogate(char32_t point) {
    return point >= 0xD800 && point <= 0xDFFF;
}

char32_t from_windows_1252(unsigned char byte) {
    constexpr std::u32string_view from_0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

/// Takes the character of two to four bytes that `text` starts with, if it does.
std::optional<char32_t> take_utf8_sequence(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > first_of_length.size() || length > text.size()) {
        return std::nullopt;
    }
    char32_t point = lead & (0x7FU >> length);
    for (const char next : text.substr(1, length - 1)) {
        if ((next & 0xC0) != 0x80) {
            return std::nullopt;
        }
        point = (point << 6U) | (next & 0x3FU);
    }
    if (point < first_of_length[length - 1] || point > 0x10FFFF || is_surrogate(point)) {
        return std::nullopt;
    }
    text.remove_prefix(length);
    return point;
}

std::u32string from_utf16(std::string_view bytes, bool big_endian) {
    std::u32string points;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto high = static_cast<unsigned char>(bytes[big_endian ? at : at + 1]);
        const auto low = static_cast<unsigned char>(bytes[big_endian ? at + 1 : at]);
        const char32_t unit = high * 0x100U + low;
        if (unit >> 10U == 0x37 && !points.empty() && points.back() >> 10U == 0x36) {
            points.back() = 0x10000 + ((points.back() & 0x3FFU) << 10U) + (unit & 0x3FFU);
        } else {
            points += unit;
        }
    }
    std::ranges::replace_if(points, is_surrogate, replacement_character);
    if (bytes.size() % 2 != 0 && bytes.back() != '\n') {
        points += replacement_character;
    }
    return points;
}

std::u32string from_any_encoding(std::string_view bytes) {
    // Without a mark, UTF-16 shows in the zero bytes of its first two letters.
    const auto zeros_from = [&](std::size_t at) {
        return bytes.size() >= 4 && bytes[at] == 0 && bytes[at + 2] == 0 && bytes[1 - at] != 0;
    };
    if (bytes.starts_with("\xFF\xFE") || zeros_from(1)) {
        return from_utf16(bytes, false);
    }
    if (bytes.starts_with("\xFE\xFF") || zeros_from(0)) {
        return from_utf16(bytes, true);
    }
    return code_points(bytes);
}

bool is_control_character(char32_t point) {
    const bool steers_layout = (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    return point < 0x20 || (point >= 0x7F && point <= 0x9F) || steers_layout || point == byte_order_mark;
}

} // namespace

CodePoint code_point_at(std::string_view text, std::size_t offset) {
    constexpr CodePoint invalid{0xFFFD, 1, false};
    const auto lead = static_cast<unsigned char>(text[offset]);
    const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes == 0) {
        return {lead};
    }
    if (bytes == 1 || bytes >= least_of_length.size() || offset + bytes > text.size()) {
        return invalid;
    }
    char32_t value = lead & (0x7FU >> bytes);
    for (const char byte : text.substr(offset + 1, bytes - 1)) {
        const auto bits = static_cast<unsigned char>(byte);
        if (std::countl_one(bits) != 1) {
            return invalid;
        }
        value = value << 6U | (bits & 0x3FU);
    }
    const bool valid =
        value >= least_of_length[bytes] && value <= last_code_point && !surrogates.holds(value);
    return valid ? CodePoint{value, bytes} : invalid;
}

std::size_t next_character(std::string_view text, std::size_t offset) {
    char32_t before = 0;
    for (int taken = 0; offset < text.size() && taken < most_points_in_character; ++taken) {
        const CodePoint point = code_point_at(text, offset);
        const bool ends_flag = taken == 1 && flag_letters.holds(before) && flag_letters.holds(point.value);
        if (taken > 0 && before != joiner && !ends_flag && !is_among(clinging, point.value)) {
            break;
        }
        before = point.value;
        offset += point.bytes;
    }
    return offset;
}

std::size_t previous_character(std::string_view text, std::size_t offset) {
    std::size_t start = 0;
    for (std::size_t next = 0; next < std::min(offset, text.size()); next = next_character(text, next)) {
        start = next;
    }
    return start;
}

int count_characters(std::string_view text) {
    int count = 0;
    for (std::size_t offset = 0; offset < text.size(); offset = next_character(text, offset)) {
        ++count;
    }
    return count;
}

std::string without_controls(std::string_view text) {
    std::string kept;
    for (std::size_t offset = 0; offset < text.size();) {
        const CodePoint point = code_point_at(text, offset);
        if (point.valid && !is_among(unprintable, point.value)) {
            kept += text.substr(offset, point.bytes);
        }
        offset += point.bytes;
    }
    return kept;
}

std::u32string code_points(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        if (const auto point = take_utf8_sequence(text)) {
            points += *point;
        } else {
            points += from_windows_1252(static_cast<unsigned char>(text.front()));
            text.remove_prefix(1);
        }
    }
    return points;
}

std::string to_utf8(std::u32string_view points) {
    std::string text;
    for (const char32_t point : points) {
        if (point < first_of_length[1]) {
            text += static_cast<char>(point);
            continue;
        }
        const auto length = std::ranges::upper_bound(first_of_length, point) - first_of_length.begin();
        text += static_cast<char>((0xFF00U >> length) | (point >> (6 * (length - 1))));
        for (auto shift = 6 * (length - 2); shift >= 0; shift -= 6) {
            text += static_cast<char>(0x80U | ((point >> shift) & 0x3FU));
        }
    }
    return text;
}

std::string decode_text(std::string_view bytes) {
    std::u32string points = from_any_encoding(bytes);
    std::size_t kept = 0;
    char32_t previous = 0;
    for (const char32_t point : points) {
        const bool ends_line = point == '\r' || point == 0x85 || point == 0x2028 || point == 0x2029;
        if (point != byte_order_mark && (point != '\n' || previous != '\r')) {
            points[kept++] = ends_line ? U'\n' : point;
        }
        previous = point;
    }
    points.resize(kept);
    if (points.ends_with(dos_end_of_file)) {
        points.pop_back();
    }
    return to_utf8(points);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\n\v\f";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string printable(std::string_view text, std::size_t most) {
    std::u32string points = code_points(text);
    std::ranges::replace_if(points, is_control_character, U' ');
    points.erase(0, points.find_first_not_of(U' '));
    return std::string(trimmed(to_utf8(points.substr(0, most))));
}

FileError error_at(const std::filesystem::path& file, int line, const std::string& cause) {
    const std::string name = printable(file.string(), std::string::npos);
    return FileError{line > 0 ? tr("{0}, line {1}: {2}", name, line, cause) : tr("{0}: {1}", name, cause)};
}

} // namespace pegs
