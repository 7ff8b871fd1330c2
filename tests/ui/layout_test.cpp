#include "ui/layout.hpp"

#include "base/lists.hpp"
#include "support/catch.hpp"
#include "support/fake_ruler.hpp"

namespace pegs::ui {
namespace {

/// A roomy page, on which gaps are as they are given, and the boxes that its blocks were put in.
struct Laid {
    test::FakeRuler ruler;
    Page page{{960, 720}, ruler};
    std::vector<Rect> boxes;

    Block part(Span width, Span height) {
        return painted(width, height, [this](Page& /*page*/, Rect box) { boxes.push_back(box); });
    }
    std::vector<Rect> put(const Block& block, Size room) {
        block.put(page, {0, 0, room.w, room.h});
        return std::exchange(boxes, {});
    }
};

using Boxes = std::vector<Rect>;

} // namespace

TEST_CASE("A page is as many units as its window has pixels, until it has all the room it can use") {
    CHECK(page_scale({360, 640}) == 1);
    CHECK(page_scale({800, 480}) == 1);
    CHECK(page_scale({844, 150}) == 1);
    CHECK(page_scale({800, 1280}) == 1.25);
    CHECK(page_scale({3840, 2160}) == 3);
}

TEST_CASE_METHOD(Laid,
                 "A column shares what is over among those that grow, and squeezes those that can give") {
    const Block both = column({part({}, {20, 60}), Block(), part({}, {40}).grown()}, 10);
    CHECK(both.height(page, 100).least == 70);
    CHECK(put(both, {100, 200}) == Boxes{{0, 0, 100, 60}, {0, 70, 100, 130}});
    CHECK(put(both, {100, 90}) == Boxes{{0, 0, 100, 40}, {0, 50, 100, 40}});
}

TEST_CASE_METHOD(Laid, "A row centres its parts, and takes what it lacks from those that grow") {
    const Block both = row({part({50}, {20}), part({100}, {40}).grown()}, 10);
    CHECK(put(both, {120, 40}) == Boxes{{0, 10, 50, 20}, {60, 0, 60, 40}});
}

TEST_CASE_METHOD(Laid, "A flow starts a new line only where it must") {
    const Block three = flow({part({50}, {20}), part({50}, {20}), part({50}, {20})}, 10);
    CHECK(three.height(page, 170).wanted == 20);
    CHECK(put(three, {169, 50}) == Boxes{{0, 0, 50, 20}, {60, 0, 50, 20}, {0, 30, 50, 20}});
}

TEST_CASE_METHOD(Laid, "A grid evens out its lines") {
    const Block four = grid(Blocks(4, part({30}, {20})));
    CHECK(put(four, {100, 40}) == Boxes{{0, 0, 50, 20}, {50, 0, 50, 20}, {0, 20, 50, 20}, {50, 20, 50, 20}});
}

TEST_CASE_METHOD(Laid, "The first choice that fits is taken, or else the last") {
    const Block choices = fitting({part({200}, {10}), part({100}, {20}), part({50}, {30})});
    CHECK(choices.height(page, 200).wanted == 10);
    CHECK(choices.height(page, 199).wanted == 20);
    CHECK(choices.height(page, 10).wanted == 30);
}

TEST_CASE_METHOD(Laid, "A list of thousands makes only the rows near the view") {
    int made = 0;
    const Block rows = list(
        10'000,
        [&](int /*item*/) {
            ++made;
            return part({}, {50});
        },
        0);
    (*page.offsets())["rows"] = 250'000;
    const Boxes seen = put(scroll("rows", rows), {300, 500});
    CHECK(made < 30);
    CHECK(seen.front().y <= 0);
    CHECK(seen.back().bottom() >= 500);
}

TEST_CASE_METHOD(Laid, "Of two scrollers, one inside the other, only one scrolls") {
    const Block nested = scroll("outer", column({part({}, {100}), scroll("inner", part({}, {1000}))}));
    const bool roomy = GENERATE(true, false);
    put(nested, {300, roomy ? 400.0 : 150.0});
    REQUIRE(page.scrollers().size() == 1);
    CHECK(page.scrollers().front().key == (roomy ? "inner" : "outer"));
}

} // namespace pegs::ui
