#pragma once

#include "base/geometry.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace pegs::ui {

/// Pointer places are in window coordinates.
struct PointerMoved {
    Point at;
};

/// The main button, or a finger, went down.
struct PointerPressed {
    Point at;
    bool finger = false; ///< It aims less exactly than a mouse, and is nowhere once it is lifted.
};

/// A button came up, which completes a click.
struct PointerReleased {
    Point at;
    bool main_button = true;
};

/// The pointer is no longer over the window.
struct PointerLeft {};

/// The system took the pointer for a gesture of its own, so no click follows.
struct PointerTaken {};

enum class Key {
    other,
    character,
    space,
    enter,
    escape,
    tab,
    left,
    right,
    up,
    down,
    help,
    fullscreen,
    home,
    end,
    page_up,
    page_down,
    backspace,
    erase,
    select_all,
    copy,
    cut,
    paste,
    undo,
    redo
};

/// The way that an arrow points, such as {0, 1} for down.
inline std::optional<Point> direction_of(Key key) {
    if (key == Key::left || key == Key::right) {
        return Point{key == Key::left ? -1.0 : 1, 0};
    }
    return key == Key::up || key == Key::down ? std::optional(Point{0, key == Key::up ? -1.0 : 1})
                                              : std::nullopt;
}

/// A key other than a modifier went down.
struct KeyPressed {
    Key key = Key::other;
    char character = 0; ///< For `Key::character`: a lower-case letter, a digit or a sign.
    bool shift = false;
    bool repeat = false;     ///< It is being held.
    bool controller = false; ///< A controller's button stands for the key.

    bool is_digit() const { return key == Key::character && character >= '0' && character <= '9'; }
};

/// The mouse wheel turned. Positive is down. A notch is 1, and a touchpad gives fractions.
struct WheelTurned {
    double lines = 0;
};

/// Text for the field that is being typed in, from the keyboard, an input method or the clipboard.
struct TextTyped {
    std::string text;
};

/// The clipboard's text. Outside a field it may be a link.
struct TextPasted {
    std::string text;
};

/// The id of a field that is for links, which are too long to go through it.
constexpr std::string_view link_field = "link-text";

/// What an input method has so far. It replaces what it had before.
struct TextComposed {
    std::string text;
};

/// These three come from a platform that has an element of its own for each control.
struct ControlFocused {
    std::string id;
};

struct ControlPressed {
    std::string id;
};

/// All the text of a field.
struct ControlFilled {
    std::string id;
    std::string text;
};

/// A file was dropped on the window, or picked in a browser.
struct FileDropped {
    std::string path;
};

/// The window was resized, uncovered, minimised or restored.
struct WindowChanged {};

/// A worker has done something that the picture may show.
struct Woken {};

/// The user or the system asks the program to end.
struct CloseRequested {};

using Input = std::variant<PointerMoved, PointerPressed, PointerReleased, PointerLeft, PointerTaken,
                           KeyPressed, WheelTurned, TextTyped, TextPasted, TextComposed, ControlFocused,
                           ControlPressed, ControlFilled, FileDropped, WindowChanged, Woken, CloseRequested>;

} // namespace pegs::ui
