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

/// Before 2.28, SDL takes NumLock on Wayland to be off at the start, so there the keypad stays digits.
bool num_lock_is_off(SDL_Keysym key) {
    SDL_version sdl{};
    SDL_GetVersion(&sdl);
    return (key.mod & KMOD_NUM) == 0 && (sdl.minor >= 28 || !display_is("wayland"));
}

SDL_Keycode keypad_symbol(SDL_Keysym key) {
    static const std::map<SDL_Scancode, SDL_Keycode> without_num_lock{
        {SDL_SCANCODE_KP_7, SDLK_HOME},       {SDL_SCANCODE_KP_8, SDLK_UP},
        {SDL_SCANCODE_KP_9, SDLK_PAGEUP},     {SDL_SCANCODE_KP_4, SDLK_LEFT},
        {SDL_SCANCODE_KP_5, SDLK_CLEAR},      {SDL_SCANCODE_KP_6, SDLK_RIGHT},
        {SDL_SCANCODE_KP_1, SDLK_END},        {SDL_SCANCODE_KP_2, SDLK_DOWN},
        {SDL_SCANCODE_KP_3, SDLK_PAGEDOWN},   {SDL_SCANCODE_KP_0, SDLK_INSERT},
        {SDL_SCANCODE_KP_PERIOD, SDLK_DELETE}};
    return num_lock_is_off(key) ? without_num_lock.at(key.scancode)
                                : nth(std::string_view("1234567890."), key.scancode - SDL_SCANCODE_KP_1);
}

/// SDL does not tell what a key types with Shift, so the key beside 0 tells the kind of layout. It is a
/// hyphen on QWERTY, and ) or = where Shift types the digits. The rest of Europe has = above 0.
bool equals_is_above_zero() {
    const SDL_Keycode beside_zero = SDL_GetKeyFromScancode(SDL_SCANCODE_MINUS);
    return beside_zero != '-' && beside_zero != ')' && beside_zero != '=';
}

/// What a key stands for, whatever the layout.
SDL_Keycode symbol_of(SDL_Keysym key) {
    const auto among = [&](SDL_Scancode first, SDL_Scancode last) {
        return key.scancode >= first && key.scancode <= last;
    };
    if (among(SDL_SCANCODE_KP_1, SDL_SCANCODE_KP_PERIOD)) {
        return keypad_symbol(key);
    }
    if (key.scancode == SDL_SCANCODE_0 && (key.mod & KMOD_SHIFT) != 0 && equals_is_above_zero()) {
        return '=';
    }
    // The top row goes by place, as layouts such as AZERTY type its digits only with Shift.
    if (among(SDL_SCANCODE_1, SDL_SCANCODE_0)) {
        return nth(digit_keys, key.scancode - SDL_SCANCODE_1);
    }
    if (among(SDL_SCANCODE_MINUS, SDL_SCANCODE_EQUALS) && key.sym != '-' && key.sym != '=') {
        return key.scancode == SDL_SCANCODE_MINUS ? '-' : '=';
    }
    // A layout without Latin letters has them where QWERTY does.
    if (among(SDL_SCANCODE_A, SDL_SCANCODE_Z) && key.sym > '~') {
        return 'a' + (key.scancode - SDL_SCANCODE_A);
    }
    switch (key.scancode) {
    case SDL_SCANCODE_KP_MINUS:
        return '-';
    case SDL_SCANCODE_KP_EQUALS:
    case SDL_SCANCODE_KP_PLUS:
        return '=';
    default:
        return key.sym;
    }
}

ui::Key named_key(SDL_Keycode symbol) {
    using ui::Key;
    static const std::map<SDL_Keycode, Key> keys{
        {SDLK_SPACE, Key::space},       {SDLK_RETURN, Key::enter},
        {SDLK_KP_ENTER, Key::enter},    {SDLK_ESCAPE, Key::escape},
        {SDLK_TAB, Key::tab},           {SDLK_LEFT, Key::left},
        {SDLK_RIGHT, Key::right},       {SDLK_UP, Key::up},
        {SDLK_DOWN, Key::down},         {SDLK_HOME, Key::home},
        {SDLK_END, Key::end},           {SDLK_BACKSPACE, Key::backspace},
        {SDLK_DELETE, Key::erase},      {SDLK_F1, Key::help},
        {SDLK_F11, Key::fullscreen},    {SDLK_PAGEUP, Key::page_up},
        {SDLK_PAGEDOWN, Key::page_down}};
    return keys.contains(symbol) ? keys.at(symbol) : Key::other;
}

ui::Key control_chord(SDL_Keycode symbol, bool shift) {
    switch (symbol) {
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
        return shift ? ui::Key::redo : ui::Key::undo;
    case SDLK_y:
        return ui::Key::redo;
    default:
        return ui::Key::other;
    }
}

} // namespace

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
    const SDL_Keycode symbol = symbol_of(key);
    if ((key.mod & KMOD_CTRL) != 0) {
        input.key = control_chord(symbol, input.shift);
    } else if (input.shift && symbol == SDLK_INSERT) {
        input.key = ui::Key::paste;
    } else if (symbol > ' ' && symbol <= '~') {
        input.key = ui::Key::character;
        input.character = static_cast<char>(symbol);
    } else {
        input.key = named_key(symbol);
    }
    return input;
}

} // namespace pegs::platform
