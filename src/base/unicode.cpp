#include "base/unicode.hpp"

#include "base/lists.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace pegs {

std::optional<char32_t> take_code_point(std::string_view& text) {
    utf8proc_int32_t point = 0;
    const auto bytes =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &point);
    text.remove_prefix(bytes > 0 ? static_cast<std::size_t>(bytes) : 1);
    return bytes > 0 ? std::optional(static_cast<char32_t>(point)) : std::nullopt;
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

} // namespace pegs
