#include "base/text.hpp"

#include "draw/drawing.hpp"
#include "platform/web/host.hpp"

#include <array>
#include <climits>
#include <clocale>
#include <cwchar>
#include <stdexcept>

// The browser has Unicode's tables and the fonts, so none are sent to it.
namespace pegs {
namespace {

[[maybe_unused]] const char* const utf8_locale = std::setlocale(LC_CTYPE, "C.UTF-8");

} // namespace

std::optional<char32_t> take_code_point(std::string_view& text) {
    wchar_t point = 0;
    std::mbstate_t state{};
    const std::size_t bytes = std::mbrtowc(&point, text.data(), text.size(), &state);
    const bool valid = bytes <= text.size();
    text.remove_prefix(valid && bytes > 0 ? bytes : 1);
    return valid ? std::optional(static_cast<char32_t>(point)) : std::nullopt;
}

std::string to_utf8(std::u32string_view points) {
    std::string text;
    std::array<char, MB_LEN_MAX> bytes{};
    for (const char32_t point : points) {
        const std::size_t count = std::wcrtomb(bytes.data(), static_cast<wchar_t>(point), nullptr);
        text.append(bytes.data(), count <= bytes.size() ? count : 0);
    }
    return text;
}

std::size_t next_character(std::string_view text, std::size_t offset) {
    std::string_view rest = text.substr(std::min(offset, text.size()));
    std::u32string points;
    while (!rest.empty() && points.size() < most_points_in_character) {
        points += take_code_point(rest).value_or(replacement_character);
    }
    rest = text.substr(std::min(offset, text.size()));
    for (int count = platform::ask<int>("firstCharacter", to_utf8(points)); count > 0; --count) {
        take_code_point(rest);
    }
    return text.size() - rest.size();
}

std::string folded(std::u32string_view points) {
    return platform::ask<std::string>("fold", to_utf8(points));
}

std::string recode_to_utf8(std::string_view bytes) {
    // The game's own files are many, and need no guessing.
    return is_utf8(bytes) && bytes.find('\0') == std::string_view::npos
               ? std::string(bytes)
               : platform::ask<std::string>("recode", platform::view_of_bytes(bytes),
                                            platform::view_of_bytes(encoding_sample(bytes)));
}

std::vector<std::string> draw::qr_rows(const std::string& text) {
    return emscripten::vecFromJSArray<std::string>(platform::ask<emscripten::val>("qrRows", text));
}

draw::Measure draw::paper_measure() {
    return [](std::string_view text, Typeface typeface) {
        return platform::ask<double>("measure", std::string(text), static_cast<int>(typeface));
    };
}

std::string draw::to_pdf(int /*pages*/, const std::function<Drawing(int)>& /*page*/,
                         const std::string& /*title*/) {
    throw std::logic_error("a browser makes its own PDF");
}

} // namespace pegs
