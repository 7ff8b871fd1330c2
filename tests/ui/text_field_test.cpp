#include "ui/choices.hpp"

#include "support/catch.hpp"
#include "support/fake_ruler.hpp"
#include "support/put_on_stage.hpp"
#include "ui/stage.hpp"
#include "ui/text.hpp"

using namespace pegs;
using namespace pegs::ui;

namespace {

constexpr Rect name_box{100, 100, 200, 53};

/// A field above a button.
struct NameScene final : Scene {
    std::string text;
    int longest = 40;
    int keys_seen = 0;
    int presses = 0;

    std::string name() const override { return "name"; }
    bool key(const KeyPressed& /*key*/) override {
        ++keys_seen;
        return false;
    }
    void compose(Page& page) override {
        text_field(
            {"name", "Name", text, "", longest, [this](std::string typed) { text = std::move(typed); }})
            .put(page, name_box);
        page.add({.id = "done", .press = [this] { ++presses; }}, name_box.moved(0, 100));
    }
};

/// Starts with the cursor at the end of the field.
struct Typist {
    test::FakeRuler ruler;
    Stage stage{ruler};
    NameScene* scene = &test::put_on_stage<NameScene>(stage);

    Typist() { click(name_box.centre()); }

    void click(Point at) {
        stage.handle(PointerPressed{at});
        stage.handle(PointerReleased{at});
    }
    void type(const std::string& text) { stage.handle(TextTyped{text}); }
    void press(Key key) { stage.handle(KeyPressed{key}); }

    Text shown() {
        const Page page = stage.compose();
        return std::get<Text>(*std::ranges::find_if(
            page.canvas().marks, [](const Mark& mark) { return std::holds_alternative<Text>(mark); }));
    }
};

} // namespace

TEST_CASE_METHOD(Typist, "The cursor moves and erases by whole characters") {
    const std::string character = GENERATE("ë", "e\u0308", "明", "🇳🇴", "👩🏽\u200D🚀", "بَ");
    type("a" + character + character + "z");
    press(Key::left);
    stage.handle(KeyPressed{.key = Key::backspace, .repeat = true});
    CHECK(scene->text == "a" + character + "z");
    press(Key::home);
    press(Key::right);
    press(Key::erase);
    type("-");
    press(Key::end);
    type("!");
    CHECK(scene->text == "a-z!");
}

TEST_CASE_METHOD(Typist, "A field stores only printable UTF-8, up to its limit") {
    scene->longest = 5;
    type("A\r\n\t\xFF\xC0\x80\xED\xA0\x80\u2028ë\xE6\x98");
    CHECK(scene->text == "Aë");
    press(Key::left);
    type("一二三四五");
    CHECK(scene->text == "A一二三ë");
}

TEST_CASE_METHOD(Typist, "Selected text is replaced or cut") {
    type("old");
    press(Key::select_all);
    type("new");
    CHECK(scene->text == "new");
    press(Key::select_all);
    press(Key::cut);
    CHECK(scene->text.empty());
    CHECK(stage.take_copied() == "new");
}

TEST_CASE_METHOD(Typist, "A field keeps the keys until it is left") {
    press(Key::space);
    const Key leaving = GENERATE(Key::tab, Key::down, Key::enter, Key::escape);
    press(leaving);
    type("lost");
    CHECK(scene->keys_seen == 0);
    CHECK(scene->text.empty());
    CHECK_FALSE(stage.typing_box());
    press(Key::enter);
    CHECK(scene->presses == (leaving == Key::escape ? 0 : 1));
}

TEST_CASE_METHOD(Typist, "An input method's text shows at once, and is stored when it is committed") {
    type("a");
    stage.handle(TextComposed{"ming"});
    press(Key::backspace);
    CHECK(shown().text == "aming");
    CHECK(scene->text == "a");
    type("明");
    CHECK(shown().text == "a明");
}

TEST_CASE_METHOD(Typist, "Long text scrolls, and a click puts the cursor where it points") {
    type("abcdefghijklmnopqrstuvwxyz");
    const Text line = shown();
    CHECK(line.at.x < name_box.x);
    click({line.at.x + ruler.width("abcdefghijklmnopqrst", line.font), name_box.centre().y});
    CHECK(shown().at == line.at);
    type("-");
    CHECK(scene->text == "abcdefghijklmnopqrst-uvwxyz");
    press(Key::home);
    CHECK(shown().at.x > name_box.x);
}

TEST_CASE("An ellipsis never parts a letter from its accent") {
    const test::FakeRuler ruler;
    const Font font = theme::body(12);
    Page page(Size{960, 720}, ruler);
    label(page, "e\u0308e\u0308e\u0308", {0, 0, ruler.width("abcd", font) + 1, 20}, {font});
    CHECK(std::get<Text>(page.canvas().marks.back()).text == "e\u0308…");
}
