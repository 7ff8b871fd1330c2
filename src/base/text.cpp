#include "base/text.hpp"

#include "base/translate.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace pegs {
namespace {

constexpr char32_t replacement_character = 0xFFFD;
constexpr char32_t byte_order_mark = 0xFEFF;
constexpr char32_t dos_end_of_file = 0x1A;
/// A heap of accents counts as several characters, so that a limit in characters limits the bytes too.
constexpr int most_points_in_character = 12;

/// Takes the first code point off the text, or else one invalid byte.
std::optional<char32_t> take_code_point(std::string_view& text) {
    utf8proc_int32_t point = 0;
    const auto bytes =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &point);
    text.remove_prefix(bytes > 0 ? static_cast<std::size_t>(bytes) : 1);
    return bytes > 0 ? std::optional(static_cast<char32_t>(point)) : std::nullopt;
}

bool is_control_character(char32_t point) {
    const bool steers_layout = (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    return point < 0x20 || (point >= 0x7F && point <= 0x9F) || steers_layout || point == byte_order_mark;
}

} // namespace

std::u32string code_points(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        points += take_code_point(text).value_or(replacement_character);
    }
    return points;
}

std::string to_utf8(std::u32string_view points) {
    std::string text;
    std::array<utf8proc_uint8_t, 4> bytes{};
    for (const char32_t point : points) {
        const auto count = utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data());
        text.append(reinterpret_cast<const char*>(bytes.data()), to_size(count));
    }
    return text;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (!take_code_point(text)) {
            return false;
        }
    }
    return true;
}

std::size_t next_character(std::string_view text, std::size_t offset) {
    utf8proc_int32_t before = 0;
    utf8proc_int32_t state = 0;
    for (int taken = 0; offset < text.size() && taken < most_points_in_character; ++taken) {
        std::string_view rest = text.substr(offset);
        const auto point =
            static_cast<utf8proc_int32_t>(take_code_point(rest).value_or(replacement_character));
        if (taken > 0 && utf8proc_grapheme_break_stateful(before, point, &state)) {
            break;
        }
        before = point;
        offset = text.size() - rest.size();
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
    std::u32string kept;
    while (!text.empty()) {
        const char32_t point = take_code_point(text).value_or(0);
        if (!is_control_character(point) && point != 0xFFFE && point != 0xFFFF) {
            kept += point;
        }
    }
    return to_utf8(kept);
}

std::string decode_text(std::string_view bytes) {
    std::u32string points = code_points(recode_to_utf8(bytes));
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
    const std::string name = printable(recode_to_utf8(to_text(file)), std::string::npos);
    return FileError{line > 0 ? tr("{0}, line {1}: {2}", name, line, cause) : tr("{0}: {1}", name, cause)};
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string folded(std::u32string_view points) {
    constexpr auto options = static_cast<utf8proc_option_t>(
        UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_LUMP | UTF8PROC_IGNORE);
    std::u32string plain;
    for (const char32_t point : points) {
        std::array<utf8proc_int32_t, 8> parts{};
        utf8proc_decompose_char(static_cast<utf8proc_int32_t>(point), parts.data(), std::ssize(parts),
                                options, nullptr);
        plain.append(parts.begin(), std::ranges::find(parts, 0));
    }
    return to_utf8(plain);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        pieces.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

} // namespace pegs
