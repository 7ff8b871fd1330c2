#include "support/catch.hpp"
#include "support/fake_ruler.hpp"
#include "support/put_on_stage.hpp"
#include "ui/choices.hpp"
#include "ui/stage.hpp"

using namespace pegs;
using namespace pegs::ui;

namespace {

/// A text field, and beside it three small squares of which the middle one attracts.
struct RowScene final : Scene {
    std::string pressed;

    std::string name() const override { return "row"; }
    void compose(Page& page) override {
        text_field({"field", "", "Ann", "", 10, [](const std::string&) {}}).put(page, {0, 100, 200, 60});
        Rect room{300, 120, 90, 30};
        for (const std::string id : {"a", "b", "c"}) {
            page.add({.id = id, .press = [this, id] { pressed += id; }, .attracts = id == "b"},
                     room.cut_left(30));
        }
    }
};

struct RowOnStage {
    test::FakeRuler ruler;
    Stage stage{ruler};
    RowScene* row = &test::put_on_stage<RowScene>(stage);

    void button(Key key) { stage.handle(KeyPressed{.key = key, .controller = true}); }
    void tap(Point at, bool finger) {
        stage.handle(PointerPressed{at, finger});
        stage.handle(PointerReleased{at});
    }
};

} // namespace

TEST_CASE_METHOD(RowOnStage, "A small target takes a finger's near miss, but not a mouse's") {
    tap({322, 135}, true);
    tap({345, 112}, true);
    tap({310, 135}, true);
    tap({322, 135}, false);
    tap({345, 112}, false);
    CHECK(row->pressed == "bbaa");
}

TEST_CASE_METHOD(RowOnStage, "A controller is never trapped in a text field") {
    button(Key::left);
    CHECK_FALSE(stage.typing_box());
    button(Key::enter);
    REQUIRE(stage.typing_box());
    SECTION("going back leaves it") {
        stage.handle(TextComposed{"ni"});
        button(Key::escape);
        CHECK_FALSE(stage.typing_box());
    }
    button(Key::right);
    CHECK_FALSE(stage.typing_box());
    button(Key::enter);
    CHECK(row->pressed == "a");
}
