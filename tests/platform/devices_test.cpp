#include "platform/sdl/sdl_window.hpp"
#include "support/catch.hpp"
#include "support/put_on_stage.hpp"
#include "ui/stage.hpp"

using namespace pegs;

namespace {

using DeviceLog = std::vector<std::string>;

/// A button on the left half of the page, and something to drag on the right.
struct TouchScene final : ui::Scene {
    explicit TouchScene(DeviceLog& log) : log(&log) {}

    DeviceLog* log;
    bool hovered = false;

    std::string name() const override { return "touch"; }
    void compose(ui::Page& page) override {
        const auto drag = [this](Point /*at*/, ui::Drag phase) {
            log->push_back(nth(DeviceLog{"begins", "moves", "ends", "given up"}, static_cast<int>(phase)));
        };
        hovered = page.add({"button", "", [this] { log->emplace_back("click"); }}, page.area().column(0, 2))
                      .hovered;
        page.add({.id = "canvas", .drag = drag}, page.area().column(1, 2));
    }
};

/// Hints last until SDL quits, and so are gone for the next test.
struct NoDisplay {
    NoDisplay() {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    }
    ~NoDisplay() { unsetenv("SDL_VIDEODRIVER"); }
};

SDL_TouchFingerEvent finger_event(Uint32 type, SDL_FingerID finger, float x) {
    return {.type = type, .touchId = 1, .fingerId = finger, .x = x, .y = 0.5F};
}

struct TouchScreen : NoDisplay {
    platform::Fonts fonts;
    platform::Assets assets{PEGS_ASSETS};
    platform::SdlWindow window{{"", 800, 600}, fonts, assets};
    ui::Stage stage{fonts};
    DeviceLog log;
    TouchScene* scene = &test::put_on_stage<TouchScene>(stage, log);

    TouchScreen() { stage.resize(window.size()); }

    void push(SDL_Event event) {
        SDL_PushEvent(&event);
        while (const std::optional<ui::Input> input = window.wait(0)) {
            stage.handle(*input);
        }
    }
    void finger(Uint32 type, SDL_FingerID id, float x) { push({.tfinger = finger_event(type, id, x)}); }
    void mimic(Uint32 type) {
        push({.button = {
                  .type = type, .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT, .x = 200, .y = 300}});
    }
};

/// SDL's virtual controller, on a clock of the test's own.
struct Sofa : NoDisplay {
    platform::Video video;
    platform::Controllers controllers;
    Seconds now = 100;
    SDL_Joystick* stick = nullptr;
    std::vector<ui::Key> keys;

    Sofa() {
        controllers.poll(now);
        plug_in();
    }

    void plug_in() {
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
        pass(1);
        stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        REQUIRE(stick != nullptr);
        pass(0.02);
    }
    void pass(Seconds length) {
        controllers.poll(now += length);
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            note(platform::Controllers::concerns(event) ? controllers.take(event, now) : std::nullopt);
        }
        note(controllers.repeat(now));
    }
    void note(const std::optional<ui::Input>& input) {
        if (input) {
            CHECK(std::get<ui::KeyPressed>(*input).controller);
            keys.push_back(std::get<ui::KeyPressed>(*input).key);
        }
    }
    void hold(SDL_GameControllerButton button, bool down = true) {
        SDL_JoystickSetVirtualButton(stick, button, down ? SDL_PRESSED : SDL_RELEASED);
        pass(0.02);
    }
    void lean(double x, double y) {
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(x * 32767));
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(y * 32767));
        pass(0.02);
    }
};

} // namespace

TEST_CASE_METHOD(TouchScreen, "One tap is one click, and leaves nothing hovered") {
    mimic(SDL_MOUSEBUTTONDOWN);
    finger(SDL_FINGERDOWN, 1, 0.25F);
    finger(SDL_FINGERUP, 1, 0.25F);
    mimic(SDL_MOUSEBUTTONDOWN);
    mimic(SDL_MOUSEBUTTONUP);
    CHECK(log == DeviceLog{"click"});
    stage.compose();
    CHECK_FALSE(scene->hovered);
}

TEST_CASE_METHOD(TouchScreen, "A second finger neither clicks nor disturbs a drag") {
    finger(SDL_FINGERDOWN, 1, 0.6F);
    finger(SDL_FINGERDOWN, 2, 0.25F);
    finger(SDL_FINGERMOTION, 1, 0.7F);
    finger(SDL_FINGERMOTION, 2, 0.3F);
    finger(SDL_FINGERUP, 2, 0.3F);
    finger(SDL_FINGERUP, 1, 0.8F);
    CHECK(log == DeviceLog{"begins", "moves", "ends"});
}

TEST_CASE_METHOD(TouchScreen, "A resting palm gives way to a finger, and does nothing when it is lifted") {
    platform::Touch touch;
    const auto at = [&](Seconds now, Uint32 type, SDL_FingerID id, float x) {
        if (const std::optional<ui::Input> input =
                touch.take(finger_event(type, id, x), window.size(), now)) {
            stage.handle(*input);
        }
    };
    at(0, SDL_FINGERDOWN, 1, 0.7F);
    at(1.5, SDL_FINGERMOTION, 1, 0.705F);
    at(2, SDL_FINGERDOWN, 2, 0.25F);
    at(2.1, SDL_FINGERUP, 2, 0.25F);
    at(3, SDL_FINGERUP, 1, 0.7F);
    CHECK(log == DeviceLog{"begins", "moves", "given up", "click"});
}

TEST_CASE_METHOD(TouchScreen,
                 "Controllers are looked for only after the first picture, and then reach the loop") {
    window.wait(0);
    CHECK(SDL_WasInit(SDL_INIT_GAMECONTROLLER) == 0);
    window.present(stage.compose().canvas());
    window.wait(0);
    const int index =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0, SDL_CONTROLLER_BUTTON_MAX, 0);
    // With no patience at all, SDL stops at what was queued when it last looked.
    while (window.wait(steady_time() + 0.01)) {
    }
    SDL_Joystick* stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    REQUIRE(stick != nullptr);
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    stage.handle(window.wait(steady_time() + 30).value());
    CHECK(log == DeviceLog{"click"});
}

TEST_CASE_METHOD(Sofa, "A controller's buttons are keys, and only directions repeat") {
    using enum ui::Key;
    for (const auto button : {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_X,
                              SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_DPAD_DOWN}) {
        hold(button);
        pass(0.3);
        pass(0.15);
        pass(0.15);
        hold(button, false);
        pass(1);
    }
    CHECK(keys == std::vector{enter, escape, space, help, down, down, down});
}

TEST_CASE_METHOD(Sofa, "A stick has a dead zone, and one push is one step") {
    lean(0.3, -0.4);
    CHECK(keys.empty());
    for (const double x : {0.6, 0.5, 0.6, 1.0, 0.0, -0.9}) {
        lean(x, 0.1);
    }
    lean(0.1, -1);
    lean(0, 0);
    pass(1);
    CHECK(keys == std::vector{ui::Key::right, ui::Key::left, ui::Key::up});
}

TEST_CASE_METHOD(Sofa, "A controller may go while a direction is held, and another may come") {
    hold(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    pass(1);
    pass(1);
    plug_in();
    hold(SDL_CONTROLLER_BUTTON_A);
    CHECK(keys == std::vector{ui::Key::left, ui::Key::enter});
}

TEST_CASE_METHOD(Sofa, "Play with a controller holds off the screen saver, until it is given up") {
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
    for (int turn = 0; turn < 3; ++turn) {
        hold(SDL_CONTROLLER_BUTTON_A);
        hold(SDL_CONTROLLER_BUTTON_A, false);
        pass(4 * 60);
        CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
    }
    lean(0.2, 0.1);
    pass(61);
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
}
