#include "ui/text.hpp"

#include "support/catch.hpp"
#include "support/fake_ruler.hpp"

using namespace pegs;
using namespace pegs::ui;

namespace {

struct OnPage {
    test::FakeRuler ruler;
    Page page{smallest_page, ruler};
    TextStyle style{theme::body(20)};

    double width(const std::string& text) const { return ruler.width(text, style.font); }
    const Text& last() const { return std::get<Text>(page.canvas().marks.back()); }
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

TEST_CASE_METHOD(OnPage, "Text wraps at spaces, and a word too long has a line to itself") {
    using Lines = std::vector<std::string>;
    CHECK(wrap(page, "up the ladder we go", style.font, width("ladder we")) ==
          Lines{"up the", "ladder we", "go"});
    CHECK(wrap(page, "a boa-constrictor bit", style.font, width("12345")) ==
          Lines{"a", "boa-constrictor", "bit"});
    CHECK(wrap(page, "", style.font, 100).empty());
}

TEST_CASE_METHOD(OnPage, "A paragraph stays in its box, and says so if it is cut") {
    const Rect box{0, 100, 200, GENERATE(30.0, 60.0, 200.0)};
    paragraph(page, "Land on the foot of a ladder and you climb it all the way to the top", box, style);
    for (const Mark& mark : page.canvas().marks) {
        const Text& line = std::get<Text>(mark);
        CHECK(page.width(line.text, line.font) <= box.w);
        CHECK(box.contains(line.at));
    }
    CHECK(last().text.ends_with(box.h == 30 ? "…" : "top"));
}

TEST_CASE_METHOD(OnPage, "A name that is cut keeps its number") {
    CHECK(cut_to_width(page, "Participant 2", style.font, width("Part… 2")) == "Part… 2");
    CHECK(cut_to_width(page, "Participant2", style.font, width("Part…")) == "Part…");
    CHECK(cut_to_width(page, "Participant 2000", style.font, width("Part…")) == "Part…");
    label(page, "Participant 8", {0, 0, 60, 40}, style);
    CHECK(last().text.ends_with("… 8"));
}
