#include "base/text.hpp"

#include "support/catch.hpp"

#include <fmt/format.h>

using namespace pegs;

TEST_CASE("A letter and its vowel sign are one character, in any script") {
    const std::string character = GENERATE("కి", "రా", "કી", "રા", "កា", "សុ", "कि", "🇳🇴", "👩🏽\u200D🚀");
    const std::string text = character + character;
    CHECK(count_characters(text) == 2);
    CHECK(next_character(text, 0) == character.size());
    CHECK(previous_character(text, text.size()) == character.size());
}

TEST_CASE("A heap of accents counts as several characters") {
    CHECK(count_characters(to_utf8(U'e' + std::u32string(100, U'\u0301'))) > 8);
}

TEST_CASE("Short UTF-8 with up to three foreign letters is never misread") {
    const std::vector<std::string> letters{"", "é", "ß", "Ł", "Ж", "λ", "ש", "ب", "明", "한", "’", "🐍"};
    const std::string form = GENERATE("{}", "Zo{}\n4 14\n", R"({{"format": 1, "name": "{}"}})",
                                      "The garden of the snakes and of the ladders in {}\n4 to 14\n");
    std::vector<std::string> misread;
    for (const std::string& first : letters) {
        for (const std::string& second : letters) {
            for (const std::string& third : letters) {
                const std::string text =
                    fmt::format(fmt::runtime(form), fmt::format("{}{}{}", first, second, third));
                if (decode_text(text) != text) {
                    misread.push_back(text);
                }
            }
        }
    }
    CHECK(misread.empty());
}

TEST_CASE("Windows-1252 is read however few words there are among the numbers") {
    std::string jumps;
    for (int count = GENERATE(0, 1, 5000); count > 0; --count) {
        jumps += "4 14\n";
    }
    CHECK(decode_text("caf\xE9\r\n" + jumps) == "café\n" + jumps);
    CHECK(decode_text(jumps + "Gr\xF6\xDF"
                              "e \x96 30") == jumps + "Größe – 30");
}

TEST_CASE("UTF-16 is read in either byte order") {
    using namespace std::string_literals;
    CHECK(decode_text("\xFF\xFE\xE9\0\r\0\n\0"s) == "é\n");
    CHECK(decode_text("\xFE\xFF\0\xE9\0\r\0\n"s) == "é\n");
}

TEST_CASE("UTF-16 is read without its mark, however short or long the board") {
    const bool big_endian = GENERATE(false, true);
    std::string text = "3 12\n20 4\n";
    for (int count = GENERATE(0, 1, 5, 2000); count > 0; --count) {
        text += "5 9\n";
    }
    std::string bytes;
    for (const char letter : text) {
        bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    CHECK(decode_text(bytes) == text);
}
