#include "platform/sdl/events.hpp"

#include "base/lists.hpp"

#include <string_view>

namespace pegs::platform {
namespace {

/// In the order of SDL's scancodes, on the top row and on the keypad.
constexpr std::string_view digit_keys = "1234567890";

bool is_modifier(SDL_Keysym key) {
    return (key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI) ||
           key.sym == SDLK_MODE || key.sym == SDLK_CAPSLOCK || key.sym == SDLK_NUMLOCKCLEAR;
}

ui::Key named_key(SDL_Keycode code) {
    using ui::Key;
    static const std::map<SDL_Keycode, Key> keys{
        {SDLK_SPACE, Key::space},   {SDLK_RETURN, Key::enter}, {SDLK_KP_ENTER, Key::enter},
        {SDLK_ESCAPE, Key::escape}, {SDLK_TAB, Key::tab},      {SDLK_LEFT, Key::left},
        {SDLK_RIGHT, Key::right},   {SDLK_UP, Key::up},        {SDLK_DOWN, Key::down},
        {SDLK_HOME, Key::home},     {SDLK_END, Key::end},      {SDLK_BACKSPACE, Key::backspace},
        {SDLK_DELETE, Key::erase},  {SDLK_F1, Key::help},      {SDLK_F11, Key::fullscreen}};
    return keys.contains(code) ? keys.at(code) : Key::other;
}

/// A layout without Latin letters has its shortcuts where QWERTY has them.
ui::Key control_chord(SDL_Keysym key) {
    const bool by_place = key.sym > '~' && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    switch (by_place ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym) {
    case SDLK_a:
        return ui::Key::select_all;
    case SDLK_c:
    case SDLK_INSERT:
        return ui::Key::copy;
    case SDLK_x:
        return ui::Key::cut;
    case SDLK_v:
        return ui::Key::paste;
    case SDLK_z:
        return (key.mod & KMOD_SHIFT) != 0 ? ui::Key::redo : ui::Key::undo;
    case SDLK_y:
        return ui::Key::redo;
    default:
        return ui::Key::other;
    }
}

/// The top row goes by position, as layouts such as AZERTY type its digits only with Shift.
char character_of(SDL_Keysym key) {
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
        return nth(digit_keys, key.scancode - SDL_SCANCODE_1);
    }
    if (key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_0) {
        return nth(digit_keys, key.scancode - SDL_SCANCODE_KP_1);
    }
    switch (key.scancode) {
    case SDL_SCANCODE_MINUS:
    case SDL_SCANCODE_KP_MINUS:
        return '-';
    case SDL_SCANCODE_EQUALS:
    case SDL_SCANCODE_KP_EQUALS:
    case SDL_SCANCODE_KP_PLUS:
        return '=';
    default:
        return key.sym > ' ' && key.sym <= '~' ? static_cast<char>(key.sym) : '\0';
    }
}

std::optional<ui::Input> key_input(const SDL_KeyboardEvent& event) {
    const SDL_Keysym key = event.keysym;
    if (is_modifier(key)) {
        return std::nullopt;
    }
    ui::KeyPressed input{.shift = (key.mod & KMOD_SHIFT) != 0, .repeat = event.repeat != 0};
    // Chords such as Alt+Tab belong to the desktop.
    if ((key.mod & (KMOD_LALT | KMOD_GUI)) != 0) {
        return input;
    }
    if ((key.mod & KMOD_CTRL) != 0) {
        input.key = control_chord(key);
    } else if (input.shift && key.sym == SDLK_INSERT) {
        input.key = ui::Key::paste;
    } else {
        input.character = character_of(key);
        input.key = input.character != 0 ? ui::Key::character : named_key(key.sym);
    }
    return input;
}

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
        return ui::WheelTurned{-event.wheel.y};
    case SDL_TEXTINPUT:
        return ui::TextTyped{event.text.text};
    case SDL_TEXTEDITING:
        return ui::TextComposed{event.edit.text};
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
        return ui::TextComposed{take_text(event.editExt.text)};
#endif
    case SDL_DROPFILE:
        return ui::FileDropped{take_text(event.drop.file)};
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
