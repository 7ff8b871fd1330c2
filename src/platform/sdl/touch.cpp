#include "platform/sdl/touch.hpp"

#include <cmath>

namespace pegs::platform {
namespace {

constexpr Seconds palm_rest = 1;
/// How far a resting hand may seem to move, in window coordinates.
constexpr double palm_tremble = 16;

} // namespace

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
    if (const Point way = at - pointing_->resting_at; std::hypot(way.x, way.y) > palm_tremble) {
        pointing_->resting_at = at;
        pointing_->resting_since = now;
    }
    return ui::PointerMoved{at};
}

} // namespace pegs::platform
