#include "ui/stage.hpp"

#include "support/catch.hpp"
#include "support/fake_ruler.hpp"
#include "support/put_on_stage.hpp"
#include "ui/page.hpp"

#include <map>

using namespace pegs;
using namespace pegs::ui;

namespace {

using Log = std::vector<std::string>;

/// Four controls in a square, a and b above c and d, which write what happens to them in a log.
struct GridScene final : Scene {
    explicit GridScene(Log& log, std::string prefix = "") : log(&log), prefix(std::move(prefix)) {}

    Log* log;
    std::string prefix; ///< Only dialogs have one.
    std::string disabled;
    std::string preferred;
    bool moving = false;
    std::map<std::string, Look> looks;

    static Rect box_of(char id) {
        return Rect{100, 100, 300, 300}.row((id - 'a') / 2, 2, 100).column((id - 'a') % 2, 2, 100);
    }

    std::string name() const override { return prefix + "grid"; }
    bool is_dialog() const override { return !prefix.empty(); }
    bool busy() const override { return moving; }

    void compose(Page& page) override {
        page.draw(Text{name()});
        page.on_tap(page.area(), [this](Point /*at*/) { log->push_back(prefix + "stray"); });
        for (const std::string id : {"a", "b", "c", "d"}) {
            looks[id] = page.add({.id = id,
                                  .press = [this, id] { log->push_back(prefix + id); },
                                  .enabled = id != disabled,
                                  .preferred = id == preferred},
                                 box_of(id[0]));
        }
    }
};

struct OnStage {
    test::FakeRuler ruler;
    Stage stage{ruler};
    Log log;
    GridScene& grid = open("");

    GridScene& open(const std::string& prefix) { return test::put_on_stage<GridScene>(stage, log, prefix); }

    Point place_of(char id) const { return GridScene::box_of(id).centre() * stage.scale(); }
    void drag(Point from, Point to) {
        stage.handle(PointerPressed{from});
        stage.handle(PointerReleased{to});
    }
    void click(char id) { drag(place_of(id), place_of(id)); }

    Look look_of(const std::string& id) {
        stage.compose();
        return grid.looks[id];
    }

    /// The control that shows the focus after each key.
    std::string walk(const std::vector<Key>& keys, bool shift = false) {
        std::string trail;
        for (const Key key : keys) {
            stage.handle(KeyPressed{.key = key, .shift = shift});
            for (const std::string id : {"a", "b", "c", "d"}) {
                trail += look_of(id).focused ? id : "";
            }
        }
        return trail;
    }
};

} // namespace

TEST_CASE_METHOD(OnStage, "A click presses the control under it, at any window size") {
    stage.resize(GENERATE(Size{800, 600}, Size{1280, 720}, Size{3840, 2160}, Size{800, 2000}));
    click('d');
    click('a');
    drag({1, 1}, {1, 1});
    CHECK(log == Log{"d", "a", "stray"});
}

TEST_CASE_METHOD(OnStage, "Only a whole click of the main button presses") {
    drag(place_of('a'), place_of('b'));
    drag(place_of('a'), {1, 1});
    drag({1, 1}, place_of('a'));
    stage.handle(PointerReleased{place_of('a')});
    stage.handle(PointerPressed{place_of('a')});
    stage.handle(PointerReleased{place_of('a'), false});
    CHECK(log.empty());
}

TEST_CASE_METHOD(OnStage, "A control looks hovered and pressed only while the pointer is on it") {
    stage.handle(PointerMoved{place_of('a')});
    CHECK((look_of("a").hovered && !look_of("a").pressed && !look_of("a").focused));
    stage.handle(PointerPressed{place_of('a')});
    CHECK(look_of("a").pressed);
    stage.handle(PointerMoved{place_of('b')});
    CHECK((!look_of("a").pressed && !look_of("b").pressed));
    stage.handle(PointerLeft{});
    CHECK_FALSE(look_of("b").hovered);
}

TEST_CASE_METHOD(OnStage, "A disabled control takes no click, hover or focus") {
    grid.disabled = "b";
    click('b');
    CHECK(log == Log{"stray"});
    CHECK_FALSE(look_of("b").hovered);
    CHECK(walk({Key::tab, Key::tab, Key::tab, Key::tab}) == "acda");
}

TEST_CASE_METHOD(OnStage, "The first key shows the focus, and the next ones move it") {
    SECTION("Tab goes round, and back with Shift") {
        grid.preferred = "c";
        CHECK(walk({Key::tab, Key::tab, Key::tab}) == "cda");
        CHECK(walk({Key::tab, Key::tab}, true) == "dc");
    }
    SECTION("arrows go by place, and stop at the edge") {
        CHECK(walk({Key::right, Key::right, Key::right, Key::down, Key::left, Key::up, Key::up}) ==
              "abbdcaa");
    }
}

TEST_CASE("Left and Right follow a row across a gap, past something nearer below") {
    const std::vector<Control> controls{{.id = "menu", .box = {20, 16, 120, 53}},
                                        {.id = "tab", .box = {720, 16, 180, 53}},
                                        {.id = "list", .box = {44, 102, 1192, 60}}};
    CHECK(next_towards(controls, "tab", {-1, 0})->id == "menu");
}

TEST_CASE_METHOD(OnStage, "Enter and Space press the focus, but not again while held") {
    walk({Key::enter, Key::down, Key::space});
    stage.handle(KeyPressed{.key = Key::enter, .repeat = true});
    CHECK(log == Log{"a", "c"});
}

TEST_CASE_METHOD(OnStage, "The focus waits on a control that is disabled for a move") {
    walk({Key::enter});
    grid.disabled = "a";
    grid.moving = true;
    walk({Key::enter});
    CHECK(log == Log{"a"});
    grid.moving = false;
    CHECK(walk({Key::other}) == "b");
}

TEST_CASE_METHOD(OnStage, "A dialog takes all input and time, over the picture of the scene below") {
    walk({Key::tab, Key::tab});
    open("dialog-");
    const Page page = stage.compose();
    CHECK(page.controls().size() == 4);
    REQUIRE(page.canvas().marks.size() == 2);
    CHECK(std::get<Text>(page.canvas().marks.back()).text == "dialog-grid");

    click('c');
    stage.step(1);
    CHECK(grid.now() == 0);
    stage.pop();
    stage.apply_changes();
    walk({Key::enter});
    CHECK(log == Log{"dialog-c", "b"});
}

TEST_CASE_METHOD(OnStage, "A press does not carry over to a scene that opens under it") {
    stage.handle(PointerPressed{place_of('a')});
    open("dialog-");
    stage.handle(PointerReleased{place_of('a')});
    CHECK(log.empty());
}

TEST_CASE_METHOD(OnStage, "Closing the window empties the stage") {
    open("dialog-");
    stage.handle(CloseRequested{});
    CHECK_FALSE(stage.running());
}
