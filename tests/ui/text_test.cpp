#include "ui/text.hpp"

#include "base/lists.hpp"
#include "support/catch.hpp"
#include "support/fake_ruler.hpp"

using namespace pegs;
using namespace pegs::ui;

namespace {

using Lines = std::vector<std::string>;

struct OnPage {
    test::FakeRuler ruler;
    Page page{Size{960, 720}, ruler};
    TextStyle style{theme::body(20)};

    double width(const std::string& text) const { return ruler.width(text, style.font); }
    const Text& last() const { return std::get<Text>(page.canvas().marks.back()); }
    Lines lines() const {
        return mapped(page.canvas().marks, [](const Mark& mark) { return std::get<Text>(mark).text; });
    }
};

} // namespace

TEST_CASE_METHOD(OnPage, "A label that fits keeps its size, and lies where it is aligned") {
    const Rect box{10, 0, 200, 40};
    CHECK(label(page, "Roll", box, style).x == 10);
    style.align = Align::centre;
    CHECK(label(page, "Roll", box, style).centre().x == Approx(110));
    style.align = Align::right;
    CHECK(label(page, "Roll", box, style).right() == Approx(210));
    CHECK(last().font.size == 20);
}

TEST_CASE_METHOD(OnPage, "A long label shrinks first, and is then cut between characters") {
    const std::string name = "ÅÅÅÅÅÅÅÅÅÅ";
    label(page, name, {0, 0, width(name) * 0.9, 40}, style);
    CHECK(last().text == name);
    CHECK(last().font.size < 20);

    label(page, name, {0, 0, width("ÅÅÅ"), 40}, style);
    CHECK(last().text == "ÅÅÅ…");

    for (int room = 15; room < 130; ++room) {
        CHECK(label(page, name, {0, 0, static_cast<double>(room), 40}, style).w <= room + 1e-9);
    }
}

TEST_CASE_METHOD(OnPage, "Text wraps at spaces, and takes the height of its lines") {
    const Block block = text("up the ladder we go", style);
    CHECK(block.height(page, width("ladder we")).least == 3 * line_height(page, style.font));
    block.put(page, {0, 0, width("ladder we"), 100});
    CHECK(lines() == Lines{"up the", "ladder we", "go"});
    CHECK_FALSE(text(""));
}

TEST_CASE_METHOD(OnPage, "A number or a sum goes on to the next line with the word before it") {
    text("Then Ann rolled 4 + 2", style).put(page, {0, 0, width("Then Ann rolled 4 +"), 100});
    CHECK(lines() == Lines{"Then Ann", "rolled 4 + 2"});
}

TEST_CASE_METHOD(OnPage, "A word too long for a line is made smaller") {
    text("a boa-constrictor bit", style).put(page, {0, 0, width("123456789012"), 100});
    CHECK(lines() == Lines{"a", "boa-constrictor", "bit"});
    CHECK(last().font.size == 16);
}

TEST_CASE_METHOD(OnPage, "A word far too long is broken between characters, and nothing is lost") {
    text("ÅÅÅÅÅÅÅÅÅÅ ok", style).put(page, {0, 0, width("123"), 200});
    CHECK(lines() == Lines{"ÅÅÅÅ", "ÅÅÅÅ", "ÅÅ", "ok"});
}

TEST_CASE_METHOD(OnPage, "A name that is cut keeps its number") {
    CHECK(cut_to_width(page, "Participant 2", style.font, width("Part… 2")) == "Part… 2");
    CHECK(cut_to_width(page, "Participant2", style.font, width("Part…")) == "Part…");
    CHECK(cut_to_width(page, "Participant 2000", style.font, width("Part…")) == "Part…");
    label(page, "Participant 8", {0, 0, 60, 40}, style);
    CHECK(last().text.ends_with("… 8"));
}
