#include "ui/loop.hpp"

#include "support/catch.hpp"
#include "support/fake_ruler.hpp"
#include "ui/choices.hpp"

#include <deque>

using namespace pegs;
using namespace pegs::ui;

namespace {

/// An input, and when it comes.
struct Cue {
    Seconds at = 0;
    Input input;
    bool minimises = false;
};

/// A window whose clock moves only while it waits or presents. It closes once its cues are spent.
struct FakeWindow final : Window {
    Seconds clock = 0;
    std::deque<Cue> cues;
    std::function<Seconds(std::size_t frame)> frame_cost = [](std::size_t) { return 0.001; };
    std::vector<Seconds> frames;
    int wakes = 0;
    std::vector<bool> fullscreen_requests;
    bool is_fullscreen = false;
    bool is_minimised = false;
    std::string clipped;
    std::optional<Rect> accepting;

    Size size() const override { return Size{960, 720}; }
    bool minimised() const override { return is_minimised; }
    std::string clipboard() override { return clipped; }
    void set_clipboard(const std::string& text) override { clipped = text; }
    void accept_text(std::optional<Rect> field) override { accepting = field; }
    bool fullscreen() const override { return is_fullscreen; }
    void set_fullscreen(bool on) override { fullscreen_requests.push_back(is_fullscreen = on); }

    void present(const Canvas& /*canvas*/) override {
        frames.push_back(clock);
        clock += frame_cost(frames.size());
    }

    /// What a platform does.
    void run(Loop loop) {
        while (loop.running()) {
            const std::optional<Seconds> next = loop.tick(clock);
            for (auto input = wait(next ? std::optional(std::max(0.0, *next - clock)) : next); input;
                 input = wait(0)) {
                loop.handle(*input);
                if (!loop.running()) {
                    return;
                }
            }
        }
    }

    std::optional<Input> wait(std::optional<Seconds> patience) {
        ++wakes;
        if (patience && (cues.empty() || cues.front().at > clock + *patience)) {
            clock += *patience;
            return std::nullopt;
        }
        if (cues.empty()) {
            return CloseRequested{};
        }
        const Cue cue = cues.front();
        cues.pop_front();
        clock = std::max(clock, cue.at);
        is_minimised = cue.minimises;
        return cue.input;
    }
};

constexpr Seconds move_length = 1;

/// Space starts a move; the picture goes on changing for `afterglow` when it is over.
struct MovingScene final : Scene {
    Tween move;
    Seconds afterglow = 0;

    std::string name() const override { return "moving"; }
    void compose(Page& /*page*/) override {}
    bool busy() const override { return move.running(now()); }
    bool animated() const override { return move.length > 0 && move.then(afterglow).running(now()); }
    bool key(const KeyPressed& key) override {
        if (key.key == Key::space) {
            move = {now(), move_length};
        }
        return true;
    }
};

/// The scene's time at a frame: as stepped, and as drawn.
struct Moment {
    Seconds stepped = 0;
    Seconds drawn = 0;
};

struct LoopRun final : Observer {
    FakeWindow window;
    Seconds afterglow = 0;
    std::vector<Moment> moments;
    std::vector<Seconds> settled_at;

    void presented(const Stage& stage, const Page& page) override {
        moments.push_back({stage.top().now(), page.now()});
    }
    void settled() override { settled_at.push_back(window.clock); }

    void play(std::deque<Cue> cues) {
        const test::FakeRuler ruler;
        Stage stage(ruler);
        auto scene = std::make_unique<MovingScene>();
        scene->afterglow = afterglow;
        stage.show(std::move(scene));
        window.cues = std::move(cues);
        window.run({window, stage, *this});
    }
};

const KeyPressed space{Key::space};

} // namespace

TEST_CASE("A still scene is drawn once, and then the loop sleeps") {
    LoopRun loop;
    loop.play({{3600, CloseRequested{}}});
    CHECK(loop.window.frames.size() == 1);
    CHECK(loop.window.wakes == 1);
    CHECK(loop.settled_at.size() == 1);
}

TEST_CASE("Time passes in whole steps, and frames are drawn between them") {
    LoopRun loop;
    const Seconds cost = GENERATE(0.001, 0.021, 0.07);
    loop.window.frame_cost = [&](std::size_t) { return cost; };
    loop.play({{100, space}});

    int between_steps = 0;
    for (std::size_t frame = 1; frame + 1 < loop.moments.size(); ++frame) {
        const Moment moment = loop.moments[frame];
        CHECK(std::remainder(moment.stepped, step_length) == Approx(0).margin(1e-9));
        CHECK(moment.drawn == Approx(loop.window.frames[frame] - 100).margin(1e-9));
        CHECK(moment.drawn - moment.stepped < step_length + 1e-9);
        between_steps += moment.drawn > moment.stepped + 1e-6 ? 1 : 0;
    }
    CHECK((between_steps > 0 || cost < frame_length));
    CHECK(loop.moments.back().stepped == Approx(move_length).margin(step_length * 1.01));
}

TEST_CASE("Frames are paced, however many inputs come") {
    std::deque<Cue> cues{{1, space}};
    const int pointer_moves = GENERATE(0, 1000);
    for (int move = 0; move < pointer_moves; ++move) {
        cues.push_back({1 + move_length * move / pointer_moves, PointerMoved{}});
    }
    LoopRun loop;
    loop.play(cues);
    CHECK(static_cast<double>(loop.window.frames.size()) == Approx(2 + move_length / frame_length).margin(2));
}

TEST_CASE("A stall is caught up by a quarter of a second at most") {
    constexpr std::size_t stalled = 5;
    LoopRun loop;
    loop.window.frame_cost = [](std::size_t frame) { return frame == stalled ? 3600 : 0.001; };
    loop.play({{1, space}});
    CHECK(loop.moments.at(stalled).drawn - loop.moments.at(stalled - 1).stepped == Approx(0.25));
}

TEST_CASE("A minimised window draws nothing, and its move waits for it") {
    LoopRun loop;
    loop.play({{1, space}, {1.5, WindowChanged{}, true}, {60, WindowChanged{}}});
    CHECK(std::ranges::none_of(loop.window.frames, [](Seconds at) { return at > 1.5 && at < 60; }));
    CHECK(loop.window.wakes < 100);
    CHECK(loop.settled_at.back() == Approx(60.5).margin(0.05));
}

TEST_CASE("Start-up, each click and each key settle once") {
    LoopRun loop;
    SECTION("but not moves of the pointer or held keys") {
        loop.play({{1, PointerMoved{}},
                   {2, PointerPressed{}},
                   {3, PointerReleased{}},
                   {4, KeyPressed{Key::tab}},
                   {4, KeyPressed{Key::tab}},
                   {5, KeyPressed{.key = Key::tab, .repeat = true}},
                   {6, WindowChanged{}}});
        CHECK(loop.settled_at.size() == 4);
    }
    SECTION("when the move has played out, without waiting for a celebration") {
        loop.afterglow = 5;
        loop.play({{1, space}, {1.2, PointerReleased{}}});
        REQUIRE(loop.settled_at.size() == 3);
        CHECK(loop.settled_at[1] == Approx(1 + move_length).margin(0.05));
        CHECK(loop.settled_at[2] == loop.settled_at[1]);
        CHECK(loop.window.frames.back() == Approx(1 + move_length + 5).margin(0.05));
    }
}

TEST_CASE("The fullscreen key works once however long it is held") {
    LoopRun loop;
    loop.play({{1, KeyPressed{Key::fullscreen}}, {2, KeyPressed{.key = Key::fullscreen, .repeat = true}}});
    CHECK(loop.window.fullscreen_requests == std::vector{true});
}

TEST_CASE("When the desktop fills the screen, the setting follows and the key leaves it") {
    const test::FakeRuler ruler;
    Stage stage(ruler);
    stage.show(std::make_unique<MovingScene>());
    std::vector<bool> told;
    stage.set_hooks({.fullscreen_toggled = [&] { told.push_back(stage.fullscreen()); }});
    FakeWindow window;
    Observer nobody;
    Loop loop(window, stage, nobody);

    window.is_fullscreen = true;
    if (GENERATE(true, false)) {
        loop.handle(WindowChanged{});
        CHECK(stage.fullscreen());
    }
    loop.handle(KeyPressed{Key::fullscreen});
    CHECK(told == std::vector{true, false});
    CHECK(window.fullscreen_requests == std::vector{false});
}

TEST_CASE("The loop carries text between a field and the clipboard, and settles once for a key or a drop") {
    struct Form final : Scene {
        explicit Form(std::string& kept) : text(&kept) {}
        std::string* text;

        std::string name() const override { return "form"; }
        void compose(Page& page) override {
            const auto keep = [this](std::string typed) { *text = std::move(typed); };
            text_field({.id = "name", .text = *text, .changed = keep}).put(page, {10, 20, 200, 53});
        }
    };
    struct Counter final : Observer {
        int idles = 0;
        void settled() override { ++idles; }
    };
    const test::FakeRuler ruler;
    Stage stage(ruler);
    std::string text = "Al";
    std::string dropped;
    stage.push(std::make_unique<Form>(text));
    stage.set_hooks({.file_dropped = [&](const std::string& path) { dropped = path; }});
    FakeWindow window;
    window.clipped = "ma\r\n";
    window.cues = {{1, KeyPressed{Key::tab}},  {2, KeyPressed{Key::paste}}, {3, TextTyped{"!"}},
                   {4, KeyPressed{Key::copy}}, {5, FileDropped{"a.txt"}},   {6, WindowChanged{}}};
    Counter counter;
    window.run({window, stage, counter});
    CHECK(text == "Alma!");
    CHECK(window.clipped == "Alma!");
    CHECK(window.accepting == Rect{10, 20, 200, 53});
    CHECK(dropped == "a.txt");
    CHECK(counter.idles == 5);
}

TEST_CASE("A worker with no thread is given slices of time, between frames and inputs") {
    const auto until = [](const bool& told) -> Job<int> {
        while (!told) {
            co_yield 0.5;
        }
        co_return 7;
    };
    const test::FakeRuler ruler;
    Stage stage(ruler);
    stage.show(std::make_unique<MovingScene>());
    FakeWindow window;
    Observer nobody;
    bool told = false;
    Worker worker;
    const Task<int> task = worker.start(until(told));
    Loop loop(window, stage, nobody, {&worker});

    CHECK(loop.tick(1) == 1);
    CHECK(task.done() == 0.5);
    loop.handle(KeyPressed{Key::fullscreen});
    CHECK(loop.tick(2) == 2);
    CHECK(window.frames.size() == 2);
    CHECK(window.is_fullscreen);
    CHECK(task.result() == nullptr);

    told = true;
    const std::optional<Seconds> showing = loop.tick(3);
    REQUIRE(task.result() != nullptr);
    CHECK(*task.result() == 7);
    CHECK_FALSE(loop.tick(showing.value_or(0)));
    CHECK(window.frames.size() == 4);
}
