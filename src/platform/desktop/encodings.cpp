#include "base/text.hpp"
#include "platform/desktop/system.hpp"

#include <unicode/ucsdet.h>

#include <array>
#include <cstdint>
#include <stdexcept>

// ICU only names the encoding, which takes none of its 31 MB of tables. This is linked in their place.
extern "C" const std::array<std::uint64_t, 8> U_ICUDATA_ENTRY_POINT{};

namespace pegs {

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
    return platform::converted(bytes, encoding);
}

} // namespace pegs
