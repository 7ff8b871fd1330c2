#include "platform/sdl/fonts.hpp"

#include "support/catch.hpp"

using namespace pegs;
using namespace pegs::platform;

TEST_CASE("The system's fonts are searched only for a missing glyph") {
    const Fonts started(system_fonts());
    Typeface typeface(system_fonts().front(), true);
    CHECK(typeface.runs("Zoë, Łukasz… 12").size() == 1);
    CHECK_FALSE(typeface.has_searched());
    const std::vector<TextRun> runs = typeface.runs("Li明");
    REQUIRE(runs.size() == 2);
    CHECK(runs[1].font != runs[0].font);
    CHECK(typeface.measure(runs[1]) == Approx(1).margin(0.05));
}

TEST_CASE("Hebrew runs from right to left, and a number in it from left to right") {
    std::vector<std::string> seen;
    for (const TextRun& run : draw::split_into_runs("אב 12 גד", [](char32_t) { return std::size_t{0}; })) {
        seen.push_back(run.text);
    }
    CHECK(seen == std::vector<std::string>{" גד", "12", "אב "});

    const Fonts fonts(system_fonts());
    const std::string name = "שרה";
    CHECK(fonts.cursor_place(name, 0, {}) == Approx(fonts.width(name, {})));
    CHECK(fonts.cursor_place(name, name.size(), {}) == Approx(0).margin(0.01));
}

TEST_CASE("An Arabic name stays at the start of an English sentence") {
    CHECK(draw::split_into_runs("مريم rolls 7.", [](char32_t) { return std::size_t{0}; }).front().text ==
          "مريم");
}

TEST_CASE("Arabic letters are joined") {
    const Fonts fonts(system_fonts());
    CHECK(fonts.width("ببب", {}) < 2 * fonts.width("ب", {}));
}

TEST_CASE("Text in any script is drawn as wide as it measures") {
    const Fonts fonts(system_fonts());
    const std::string text = GENERATE("Li 小明", "مريم wins", "a🎲👩\u200D🚀b", "a\U0010FFFDb", "\u200D");
    const ui::Font font{ui::Typeface::body, 20};
    CHECK(fonts.draw({text, {}, font}, 2).width() == Approx(2 * fonts.width(text, font)).margin(4));
}
