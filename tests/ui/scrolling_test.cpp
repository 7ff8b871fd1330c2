#include "ui/scrolling.hpp"

#include "base/lists.hpp"
#include "support/catch.hpp"
#include "support/fake_ruler.hpp"
#include "ui/choices.hpp"
#include "ui/stage.hpp"

#include <set>

namespace pegs::ui {
namespace {

/// A list of buttons under some unread words, and a button below it that never moves.
struct ListScene final : Scene {
    std::string pressed;
    int rows = 30;
    double words = 0;

    std::string name() const override { return "list"; }
    Block item(const std::string& id) {
        return button({id, id, [this, id] { pressed += id; }});
    }
    void compose(Page& page) override {
        const Block all = column(
            {spring().tall({words}), list(
                                         rows, [this](int row) { return item(std::to_string(row)); }, 8)});
        put_screen(page, column({scroll("list", all), item("foot")}));
    }
};

struct Scrolled {
    test::FakeRuler ruler;
    Stage stage{ruler};
    ListScene* scene = nullptr;

    Scrolled() {
        auto made = std::make_unique<ListScene>();
        scene = made.get();
        stage.resize({360, 640});
        stage.push(std::move(made));
        stage.apply_changes();
    }
    double offset() { return stage.compose().scrollers().at(0).offset; }
    Control control(const std::string& id) {
        const Page page = stage.compose();
        return page.controls().at(to_size(place_of(page.controls(), id, &Control::id)));
    }
    void tap(Point at) {
        stage.handle(PointerPressed{at, true});
        stage.handle(PointerReleased{at});
    }
    void swipe(double distance, double from = 400) {
        stage.handle(PointerPressed{{100, from}, true});
        for (int step = 1; step <= 10; ++step) {
            stage.handle(PointerMoved{{100, from - distance * step / 10}});
            stage.step(0.01);
        }
        stage.handle(PointerReleased{{100, from - distance}});
    }
};

} // namespace

TEST_CASE_METHOD(Scrolled, "A finger scrolls a list without pressing anything, and it glides to a stop") {
    swipe(200);
    CHECK(offset() == 200);
    CHECK(scene->pressed.empty());
    for (int step = 0; step < 500; ++step) {
        stage.step(0.01);
    }
    CHECK(offset() > 400);
    CHECK_FALSE(stage.animated());
}

TEST_CASE_METHOD(Scrolled, "With reduced motion a list stops with the finger") {
    stage.set_comfort({.reduced_motion = true});
    swipe(200);
    CHECK_FALSE(stage.animated());
}

TEST_CASE_METHOD(Scrolled, "A finger that only trembles still presses") {
    swipe(5, control("5").box.centre().y);
    CHECK(offset() == 0);
    CHECK(scene->pressed == "5");
}

TEST_CASE_METHOD(Scrolled, "What has been scrolled out of sight cannot be tapped") {
    const Rect foot = control("foot").box;
    REQUIRE(control("12").box.overlaps(foot));
    tap(foot.overlap(control("12").box).centre());
    CHECK(scene->pressed == "foot");
}

TEST_CASE_METHOD(Scrolled, "Down leads through all of a long list, in view, and then on to what is below") {
    scene->rows = 100;
    std::set<std::string> visited;
    for (int press = 0; press < 110 && stage.focus() != "foot"; ++press) {
        stage.handle(KeyPressed{.key = Key::down, .controller = true});
        REQUIRE(control(stage.focus()).in_view());
        visited.insert(stage.focus());
    }
    CHECK(visited.size() == 101);
}

TEST_CASE_METHOD(Scrolled, "The arrows scroll through words that have no control") {
    scene->rows = 0;
    scene->words = 2000;
    for (int press = 0; press < 10; ++press) {
        stage.handle(KeyPressed{Key::down});
    }
    CHECK_FALSE(stage.compose().scrollers().at(0).can_move(1));
    const double end = offset();
    stage.handle(KeyPressed{Key::page_up});
    CHECK(offset() < end - 400);
}

TEST_CASE_METHOD(Scrolled, "The focus stays in view when a keyboard takes half of the screen") {
    stage.handle(ControlFocused{"9"});
    stage.resize({360, 320});
    CHECK(control("9").in_view());
}

TEST_CASE_METHOD(Scrolled, "On a wide page, Next page shows every control whole, and goes round") {
    stage.resize({800, 600});
    std::set<std::string> seen;
    do {
        const Page page = stage.compose();
        for (const Control& each : page.controls()) {
            if (each.scroller && each.in_view()) {
                seen.insert(each.id);
            }
        }
        tap(control("page-next").box.centre());
    } while (offset() > 0);
    CHECK(seen.size() == 30);
}

TEST_CASE_METHOD(Scrolled, "A mouse drags the thin bar") {
    const double x = stage.compose().scrollers().at(0).view.right() - 4;
    stage.handle(PointerPressed{{x, 50}});
    stage.handle(PointerMoved{{x, 600}});
    stage.handle(PointerReleased{{x, 600}});
    CHECK_FALSE(stage.compose().scrollers().at(0).can_move(1));
    CHECK(scene->pressed.empty());
}

} // namespace pegs::ui
