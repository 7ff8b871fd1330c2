#include "base/text.hpp"
#include "platform/desktop/system.hpp"
#include "platform/windows/win32.hpp"

#include <map>

namespace pegs::platform {
namespace {

unsigned code_page_of(const std::string& encoding) {
    static const std::map<std::string, unsigned> named{
        {"UTF-8", CP_UTF8}, {"Shift_JIS", 932},     {"EUC-JP", 20932},  {"ISO-2022-JP", 50220},
        {"EUC-KR", 949},    {"ISO-2022-KR", 50225}, {"GB18030", 54936}, {"ISO-2022-CN", 50227},
        {"Big5", 950},      {"KOI8-R", 20866}};
    // The others go by their numbers, as in windows-1252, ISO-8859-8-I and IBM424_rtl.
    for (const auto& [start, first] : {std::pair{"windows-", 0U}, {"ISO-8859-", 28590U}, {"IBM", 20000U}}) {
        if (encoding.starts_with(start)) {
            return first + static_cast<unsigned>(std::stoi(encoding.substr(std::string_view(start).size())));
        }
    }
    return named.contains(encoding) ? named.at(encoding) : 0;
}

/// Windows has no code page for UTF-16 and UTF-32, whose units need only be put together.
std::u32string units_of(std::string_view bytes, std::size_t size, bool big_endian) {
    std::u32string units(bytes.size() / size, 0);
    for (std::size_t at = 0; at < units.size() * size; ++at) {
        const std::size_t place = big_endian ? size - 1 - at % size : at % size;
        units[at / size] |= char32_t{static_cast<unsigned char>(bytes[at])} << 8 * place;
    }
    return bytes.size() % size == 0 ? units : units + replacement_character;
}

} // namespace

std::string converted(std::string_view bytes, const std::string& encoding) {
    if (encoding.starts_with("UTF-16")) {
        const std::u32string units = units_of(bytes, sizeof(char16_t), encoding.ends_with("BE"));
        return from_wide(std::wstring(units.begin(), units.end()));
    }
    if (encoding.starts_with("UTF-32")) {
        std::u32string points = units_of(bytes, sizeof(char32_t), encoding.ends_with("BE"));
        std::ranges::replace_if(
            points, [](char32_t point) { return point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF); },
            replacement_character);
        return to_utf8(points);
    }
    const unsigned code_page = code_page_of(encoding);
    if (IsValidCodePage(code_page) == FALSE) {
        throw std::runtime_error("this system cannot read " + encoding);
    }
    return from_wide(to_wide(bytes, code_page));
}

} // namespace pegs::platform
