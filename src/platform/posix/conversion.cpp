#include "platform/desktop/system.hpp"

#include "base/handle.hpp"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <map>
#include <stdexcept>

namespace pegs::platform {
namespace {

/// iconv's name for what ICU found.
std::string iconv_name(const std::string& encoding) {
    // Windows adds to these two, and plain Shift_JIS would turn a backslash into a yen sign.
    static const std::map<std::string, std::string> names{
        {"Shift_JIS", "CP932"}, {"EUC-KR", "CP949"}, {"ISO-8859-8-I", "ISO-8859-8"}};
    // A mainframe's code page comes with its direction, as in IBM424_rtl.
    return names.contains(encoding) ? names.at(encoding) : encoding.substr(0, encoding.find('_'));
}

std::size_t bytes_in_unit(const std::string& encoding) {
    if (encoding.starts_with("UTF-32")) {
        return sizeof(char32_t);
    }
    return encoding.starts_with("UTF-16") ? sizeof(char16_t) : 1;
}

} // namespace

std::string converted(std::string_view bytes, const std::string& encoding) {
    iconv_t opened = iconv_open("UTF-8", iconv_name(encoding).c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw std::runtime_error("this system cannot read " + encoding);
    }
    const Handle<void, iconv_close> converter(opened);
    constexpr std::string_view replacement = "\uFFFD";
    std::string text(4 * bytes.size(), '\0');
    std::string source(bytes);
    char* from = source.data();
    char* to = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    while (iconv(opened, &from, &left, &to, &room) == SIZE_MAX && left > 0 && room >= replacement.size()) {
        const std::size_t skipped = errno == EILSEQ ? std::min(bytes_in_unit(encoding), left) : left;
        from += skipped;
        left -= skipped;
        to = std::ranges::copy(replacement, to).out;
        room -= replacement.size();
    }
    // A letter may have been held back, in case an accent followed.
    iconv(opened, nullptr, nullptr, &to, &room);
    text.resize(text.size() - room);
    return text;
}

} // namespace pegs::platform
