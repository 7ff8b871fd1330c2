#include "base/text.hpp"

#include "base/translate.hpp"

#include <algorithm>

namespace pegs {
namespace {

constexpr char32_t byte_order_mark = 0xFEFF;
constexpr char32_t dos_end_of_file = 0x1A;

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

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (!take_code_point(text)) {
            return false;
        }
    }
    return true;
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

std::string encoding_sample(std::string_view bytes) {
    // A detector goes by statistics, and a board has too few words for them, so it is shown this as well.
    // With these three quotes, one more character makes it sure of UTF-8; the words suggest a Western code
    // page.
    constexpr std::string_view more_words =
        " “the start and the finish” of the game, and then the end of the game’s round. ";
    // They follow the opening by which it knows UTF-16, in place of ASCII that it would be slow to weigh.
    constexpr std::size_t opening = 32;
    std::string sample(bytes);
    const auto ascii = std::find(sample.begin() + count_of(bytes.substr(0, opening)), sample.end(), '\n');
    sample.replace(ascii, std::find_if(ascii, sample.end(), [](char byte) { return (byte & 0x80) != 0; }),
                   more_words);
    return sample;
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

std::string fingerprint(std::string_view bytes) {
    // FNV-1a
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return fmt::format("{:016x}", hash);
}

std::string percent_encoded(std::string_view text, std::string_view kept) {
    std::string encoded;
    for (const char byte : text) {
        const bool plain = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
                           (byte >= '0' && byte <= '9') || kept.find(byte) != std::string_view::npos;
        encoded += plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return encoded;
}

std::string percent_decoded(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* const digits = text.data() + at + 1;
        if (text[at] == '%' && at + 2 < text.size() &&
            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2 && byte != 0) {
            bytes += static_cast<char>(byte);
            at += 2;
        } else {
            bytes += text[at];
        }
    }
    return bytes;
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
