#include "platform/sdl/events.hpp"

#include "platform/sdl/handles.hpp"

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
    switch (code) {
    case SDLK_SPACE:
        return ui::Key::space;
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
        return ui::Key::enter;
    case SDLK_ESCAPE:
        return ui::Key::escape;
    case SDLK_TAB:
        return ui::Key::tab;
    case SDLK_LEFT:
        return ui::Key::left;
    case SDLK_RIGHT:
        return ui::Key::right;
    case SDLK_UP:
        return ui::Key::up;
    case SDLK_DOWN:
        return ui::Key::down;
    case SDLK_HOME:
        return ui::Key::home;
    case SDLK_END:
        return ui::Key::end;
    case SDLK_BACKSPACE:
        return ui::Key::backspace;
    case SDLK_DELETE:
        return ui::Key::erase;
    case SDLK_F1:
        return ui::Key::help;
    case SDLK_F11:
        return ui::Key::fullscreen;
    default:
        return ui::Key::other;
    }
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
        return digit_keys[key.scancode - SDL_SCANCODE_1];
    }
    if (key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_0) {
        return digit_keys[key.scancode - SDL_SCANCODE_KP_1];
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

} // namespace pegs::platform
