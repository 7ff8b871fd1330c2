#include "platform/sdl/events.hpp"

#include <algorithm>
#include <array>

namespace pegs::platform {
namespace {

constexpr Seconds between_readings = 1.0 / 60;
constexpr Seconds between_searches = 1;
constexpr Seconds longest_thought = 5 * 60;
constexpr Seconds first_repeat = 0.4;
constexpr Seconds later_repeats = 0.12;
/// Shares of a stick's travel. It lets go nearer the middle than it takes hold, so that it cannot flutter.
constexpr double stick_takes_hold = 0.55;
constexpr double stick_lets_go = 0.35;

ui::KeyPressed key_of_button(int button) {
    static const std::map<int, ui::KeyPressed> keys{
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, {ui::Key::left}},
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, {ui::Key::right}},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, {ui::Key::up}},
        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, {ui::Key::down}},
        {SDL_CONTROLLER_BUTTON_A, {ui::Key::enter}},
        {SDL_CONTROLLER_BUTTON_B, {ui::Key::escape}},
        {SDL_CONTROLLER_BUTTON_X, {ui::Key::space}},
        {SDL_CONTROLLER_BUTTON_Y, {ui::Key::help}},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, {.key = ui::Key::tab, .shift = true}},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, {ui::Key::tab}}};
    return keys.contains(button) ? keys.at(button) : ui::KeyPressed{};
}

/// How far a stick leans in a direction.
double lean_towards(SDL_GameController& device, ui::Key direction) {
    const Point way = ui::direction_of(direction).value();
    const auto axis = way.x != 0 ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_LEFTY;
    return (way.x + way.y) * SDL_GameControllerGetAxis(&device, axis) / SDL_JOYSTICK_AXIS_MAX;
}

ui::Key stick_direction(SDL_GameController& device, ui::Key before) {
    if (before != ui::Key::other && lean_towards(device, before) > stick_lets_go) {
        return before;
    }
    constexpr std::array directions{ui::Key::left, ui::Key::right, ui::Key::up, ui::Key::down};
    const ui::Key most = *std::ranges::max_element(
        directions, {}, [&](ui::Key direction) { return lean_towards(device, direction); });
    return lean_towards(device, most) > stick_takes_hold ? most : ui::Key::other;
}

} // namespace

Controllers::~Controllers() {
    pads_.clear();
    if (started_.value_or(false)) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

Seconds Controllers::poll(Seconds now) {
    if (!started_) {
        // Left to itself, SDL wakes a thousand times a second while anything like a joystick is plugged in.
        SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
        started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
    if (now >= in_use_until_) {
        SDL_EnableScreenSaver();
    }
    const Seconds pause = pads_.empty() ? between_searches : between_readings;
    if (now >= polled_at_ + pause) {
        polled_at_ = now;
        SDL_GameControllerUpdate();
    }
    return polled_at_ + pause;
}

std::optional<ui::Input> Controllers::take(const SDL_Event& event, Seconds now) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        open(event.cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        pads_.erase(event.cdevice.which);
        break;
    case SDL_CONTROLLERAXISMOTION:
        return lean(event.caxis.which, now);
    case SDL_CONTROLLERBUTTONDOWN:
        return press(event.cbutton.which, key_of_button(event.cbutton.button), now);
    default:
        let_go(event.cbutton.which, key_of_button(event.cbutton.button).key);
    }
    return std::nullopt;
}

std::optional<ui::Input> Controllers::repeat(Seconds now) {
    if (!held_ || now < held_->due || !pads_.contains(held_->pad)) {
        return std::nullopt;
    }
    held_->due = now + later_repeats;
    return ui::KeyPressed{.key = held_->direction, .repeat = true, .controller = true};
}

void Controllers::open(int index) {
    if (Pad pad{decltype(Pad::device)(SDL_GameControllerOpen(index))}; pad.device) {
        pads_.try_emplace(SDL_JoystickGetDeviceInstanceID(index), std::move(pad));
    }
}

std::optional<ui::Input> Controllers::lean(SDL_JoystickID id, Seconds now) {
    const auto found = pads_.find(id);
    if (found == pads_.end()) {
        return std::nullopt;
    }
    Pad& pad = found->second;
    const ui::Key direction = stick_direction(*pad.device, pad.leaning);
    if (direction == pad.leaning) {
        return std::nullopt;
    }
    let_go(id, pad.leaning);
    pad.leaning = direction;
    return press(id, {direction}, now);
}

std::optional<ui::Input> Controllers::press(SDL_JoystickID id, ui::KeyPressed input, Seconds now) {
    if (input.key == ui::Key::other) {
        return std::nullopt;
    }
    SDL_DisableScreenSaver();
    in_use_until_ = now + longest_thought;
    held_.reset();
    if (ui::direction_of(input.key)) {
        held_ = Held{id, input.key, now + first_repeat};
    }
    input.controller = true;
    return input;
}

void Controllers::let_go(SDL_JoystickID id, ui::Key direction) {
    if (held_ && held_->pad == id && held_->direction == direction) {
        held_.reset();
    }
}

} // namespace pegs::platform
