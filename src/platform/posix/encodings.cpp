#include "base/text.hpp"

#include "base/lists.hpp"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <stdexcept>

namespace pegs {

std::string recode_to_utf8(std::string_view bytes) {
    // ICU goes by statistics, and a board has too few words for them, so it is shown this as well. With
    // these three quotes, one more character makes it sure of UTF-8; the words suggest a Western code page.
    constexpr std::string_view more_words =
        " “the start and the finish” of the game, and then the end of the game’s round. ";
    // They follow the opening by which it knows UTF-16, in place of ASCII that it would be slow to weigh.
    constexpr std::size_t opening = 32;
    std::string sample(bytes);
    const auto ascii = std::find(sample.begin() + count_of(bytes.substr(0, opening)), sample.end(), '\n');
    sample.replace(ascii, std::find_if(ascii, sample.end(), [](char byte) { return (byte & 0x80) != 0; }),
                   more_words);

    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), count_of(sample), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    const char* encoding = ucsdet_getName(match, &status);
    if (status > U_ZERO_ERROR) {
        throw std::runtime_error(u_errorName(status));
    }
    std::string text;
    icu::UnicodeString(bytes.data(), count_of(bytes), encoding).toUTF8String(text);
    return text;
}

} // namespace pegs
