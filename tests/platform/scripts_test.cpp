#include "platform/sdl/fonts.hpp"

#include "support/catch.hpp"

using namespace pegs;
using namespace pegs::platform;

TEST_CASE("The system's fonts are searched only for a missing glyph") {
    draw::Typesetter type;
    CHECK(type.set("Zoë, Łukasz… 12", draw::Typeface::display).runs.size() == 1);
    CHECK_FALSE(type.has_searched());
    const std::vector<draw::GlyphRun> runs = type.set("Li明", draw::Typeface::display).runs;
    REQUIRE(runs.size() == 2);
    CHECK(runs[1].font != runs[0].font);
    CHECK(runs[1].width == Approx(1).margin(0.05));
}

TEST_CASE("Hebrew runs from right to left, and a number in it from left to right") {
    std::vector<std::string> seen;
    for (const draw::GlyphRun& run : draw::Typesetter().set("אב 12 גד", draw::Typeface::body).runs) {
        seen.push_back(run.text);
    }
    CHECK(seen == std::vector<std::string>{"גד", " ", "12", " ", "אב"});

    const Fonts fonts;
    const std::string name = "שרה";
    CHECK(fonts.cursor_place(name, 0, {}) == Approx(fonts.width(name, {})));
    CHECK(fonts.cursor_place(name, name.size(), {}) == Approx(0).margin(0.01));
}

TEST_CASE("An Arabic name stays at the start of an English sentence") {
    CHECK(draw::Typesetter().set("مريم rolls 7.", draw::Typeface::body).runs.front().text == "مريم");
}

TEST_CASE("Arabic letters are joined") {
    const Fonts fonts;
    CHECK(fonts.width("ببب", {}) < 2 * fonts.width("ب", {}));
}

TEST_CASE("Text in any script is drawn as wide as it measures") {
    const Fonts fonts;
    const std::string text = GENERATE("Li 小明", "مريم wins", "a🎲👩\u200D🚀b", "a\U0010FFFDb", "\u200D");
    const ui::Font font{ui::Typeface::body, 20};
    CHECK(fonts.draw({text, {}, font}, 2).width() == Approx(2 * fonts.width(text, font)).margin(4));
}
