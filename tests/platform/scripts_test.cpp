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

TEST_CASE("An emoji of any kind is one picture, in its own colours, at the size of the text") {
    const std::string emoji = GENERATE("🐍", "😀", "⭐", "❤\uFE0F", "1\uFE0F\u20E3", "👍🏽", "🇩🇪",
                                       "👨\u200D🦰", "🏳\uFE0F\u200D🌈");
    const double size = GENERATE(12, 40, 300);
    CAPTURE(emoji, size);
    const Fonts fonts;
    const ui::Font font{ui::Typeface::body, size};
    CHECK(fonts.width(emoji, font) == Approx(1.25 * size).epsilon(0.1));
    const Bitmap picture = fonts.draw({emoji, {}, font, Colour{0x808080}}, 1);
    CHECK(picture.width() == Approx(fonts.width(emoji, font)).margin(2));
    int coloured = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (const Pixel pixel : picture.row(y)) {
            coloured += pixel >= opaque / 2 && (pixel >> 16U & 0xFFU) != (pixel & 0xFFU) ? 1 : 0;
        }
    }
    CHECK(coloured > size * size / 5);
}

TEST_CASE("A family stays joined in any script, and what asks to be text stays text") {
    const Fonts fonts;
    const std::string family = "👨\u200D👩\u200D👧\u200D👦";
    for (const std::string name : {"Ann", "مريم", "שרה"}) {
        CHECK(fonts.width(name + family, {}) == Approx(fonts.width(name, {}) + fonts.width("🐍", {})));
    }
    draw::Typesetter type;
    for (const draw::GlyphRun& run : type.set("1 # © ❤\uFE0E ☂\uFE0E", draw::Typeface::body).runs) {
        CHECK_FALSE(type.source(run.font).colour);
    }
}

TEST_CASE("A PDF holds its emoji as pictures") {
    draw::Drawing page({0, 0, 100, 100});
    page.label({"Ann 🐍", {10, 50}, {draw::Typeface::body, 12}});
    CHECK(draw::to_pdf(page, "").find("/Subtype /Image") != std::string::npos);
}
