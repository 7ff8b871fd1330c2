#include "platform/sdl/events.hpp"

namespace pegs::platform {
namespace {

std::optional<ui::Input> window_input(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_LEAVE:
        return ui::PointerLeft{};
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        return ui::WindowChanged{};
    default:
        return std::nullopt;
    }
}

/// SDL reports a finger a second time, as a mouse.
bool mimics_a_finger(const SDL_Event& event) {
    const bool button = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
    return (button && event.button.which == SDL_TOUCH_MOUSEID) ||
           (event.type == SDL_MOUSEMOTION && event.motion.which == SDL_TOUCH_MOUSEID);
}

Point place_of(const auto& event) {
    return {static_cast<double>(event.x), static_cast<double>(event.y)};
}

constexpr Seconds palm_rest = 1;
/// How far a resting hand may seem to move, in window coordinates.
constexpr double palm_tremble = 16;

} // namespace

std::optional<ui::Input> to_input(const SDL_Event& event) {
    if (mimics_a_finger(event)) {
        return std::nullopt;
    }
    switch (event.type) {
    case SDL_MOUSEMOTION:
        return ui::PointerMoved{place_of(event.motion)};
    case SDL_MOUSEBUTTONDOWN:
        if (event.button.button == SDL_BUTTON_LEFT) {
            return ui::PointerPressed{place_of(event.button)};
        }
        return std::nullopt;
    case SDL_MOUSEBUTTONUP:
        return ui::PointerReleased{place_of(event.button), event.button.button == SDL_BUTTON_LEFT};
    case SDL_KEYDOWN:
        return key_input(event.key);
    case SDL_MOUSEWHEEL:
        return ui::WheelTurned{-event.wheel.preciseY};
    case SDL_TEXTINPUT:
        return ui::TextTyped{event.text.text};
    case SDL_TEXTEDITING:
        return ui::TextComposed{event.edit.text};
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
        return ui::TextComposed{take_text(event.editExt.text)};
#endif
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        return drop_input(event.drop);
    case SDL_WINDOWEVENT:
        return window_input(event.window);
    case SDL_RENDER_DEVICE_RESET:
        return ui::WindowChanged{};
    case SDL_USEREVENT:
        return ui::Woken{};
    case SDL_QUIT:
        return ui::CloseRequested{};
    default:
        return std::nullopt;
    }
}

std::optional<ui::Input> Touch::take(const SDL_TouchFingerEvent& event, Size window, Seconds now) {
    // A mouse may be reported a second time as a finger, and a touchpad already moves the mouse.
    if (event.touchId == SDL_MOUSE_TOUCHID ||
        SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return std::nullopt;
    }
    const Point at{event.x * window.w, event.y * window.h};
    if (event.type == SDL_FINGERDOWN && (!pointing_ || now >= pointing_->resting_since + palm_rest)) {
        pointing_ = Finger{event.touchId, event.fingerId, at, now};
        return ui::PointerPressed{.at = at, .finger = true};
    }
    if (!pointing_ || pointing_->screen != event.touchId || pointing_->id != event.fingerId) {
        return std::nullopt;
    }
    if (event.type == SDL_FINGERUP) {
        pointing_.reset();
        return ui::PointerReleased{at};
    }
    if (const Point way = at - pointing_->resting_at; length(way) > palm_tremble) {
        pointing_->resting_at = at;
        pointing_->resting_since = now;
    }
    return ui::PointerMoved{at};
}

} // namespace pegs::platform
