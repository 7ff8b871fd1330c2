#include "base/text.hpp"

#include "base/handle.hpp"
#include "base/lists.hpp"

#include <iconv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <map>
#include <stdexcept>

// ICU only names the encoding, which takes none of its 31 MB of tables. This is linked in their place.
extern "C" [[gnu::visibility("hidden")]] const std::array<std::uint64_t, 8> U_ICUDATA_ENTRY_POINT{};

namespace pegs {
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

/// Whatever the encoding has no character for becomes U+FFFD.
std::string converted(std::string bytes, const std::string& encoding) {
    iconv_t opened = iconv_open("UTF-8", iconv_name(encoding).c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw std::runtime_error("this system cannot read " + encoding);
    }
    const Handle<void, iconv_close> converter(opened);
    constexpr std::string_view replacement = "\uFFFD";
    std::string text(4 * bytes.size(), '\0');
    char* from = bytes.data();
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

} // namespace

std::string recode_to_utf8(std::string_view bytes) {
    const std::string sample = encoding_sample(bytes);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), count_of(sample), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    const char* encoding = ucsdet_getName(match, &status);
    if (status > U_ZERO_ERROR) {
        throw std::runtime_error(u_errorName(status));
    }
    return converted(std::string(bytes), encoding);
}

} // namespace pegs
