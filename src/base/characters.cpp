#include "base/characters.hpp"

#include <algorithm>
#include <array>
#include <bit>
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

} // namespace pegs
