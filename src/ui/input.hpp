#pragma once

#include "ui/geometry.hpp"

#include <variant>

namespace pegs::ui {

/// Pointer places are in window coordinates.
struct PointerMoved {
    Point at;
};

/// The main button went down.
struct PointerPressed {
    Point at;
};

/// A button came up, which completes a click.
struct PointerReleased {
    Point at;
    bool main_button = true;
};

/// The pointer is no longer over the window.
struct PointerLeft {};

enum class Key { other, character, space, enter, escape, tab, left, right, up, down, help, fullscreen };

/// A key other than a modifier went down.
struct KeyPressed {
    Key key = Key::other;
    char character = 0; ///< For `Key::character`: a lower-case letter, a digit or a sign.
    bool shift = false;
    bool repeat = false; ///< It is being held.
};

/// The window was resized, uncovered, minimised or restored.
struct WindowChanged {};

/// The user or the system asks the program to end.
struct CloseRequested {};

using Input = std::variant<PointerMoved, PointerPressed, PointerReleased, PointerLeft, KeyPressed,
                           WindowChanged, CloseRequested>;

} // namespace pegs::ui
