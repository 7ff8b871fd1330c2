#include "base/text.hpp"

#include "support/catch.hpp"

using namespace pegs;

TEST_CASE("What is no character becomes one sign, and the text after it is kept") {
    using namespace std::string_literals;
    CHECK(recode_to_utf8("\xFF\xFEx\0\0\xD8y\0z"s) == "\uFEFFx\uFFFDy\uFFFD");
    CHECK(recode_to_utf8("\xFE\xFF\xD8\x3C\xDF\xB2\0x"s) == "\uFEFF🎲x");
#ifndef _WIN32
    // Windows reads this gap in its own code page as a control character.
    CHECK(recode_to_utf8("Caf\xE9 \x81 3 12") == "Café \uFFFD 3 12");
#endif
    CHECK(recode_to_utf8("").empty());
}

TEST_CASE("Japanese from Windows keeps its backslash") {
    std::string bytes;
    std::string text;
    for (int count = 0; count < 20; ++count) {
        bytes += "\x82\xCD\x82\xB5\x82\xB2\x82\xC6\x82\xD6\x82\xD1\\";
        text += "はしごとへび\\";
    }
    CHECK(recode_to_utf8(bytes) == text);
}

#ifndef _WIN32
TEST_CASE("Bytes that look like a mainframe's are still given as text") {
    std::string bytes;
    for (int count = 0; count < 200; ++count) {
        bytes += "@EUq@Aq@";
    }
    const std::string text = recode_to_utf8(bytes);
    CHECK(is_utf8(text));
    CHECK(text.starts_with(" ה"));
}
#endif
