#pragma once

#include "ui/canvas.hpp"
#include "ui/input.hpp"
#include "ui/tween.hpp"

namespace pegs::ui {

/// All that the loop needs of the machine.
class Window {
public:
    virtual ~Window() = default;

    /// A clock that never runs backwards.
    virtual Seconds now() = 0;
    /// The next input, or nothing once `patience` is spent. Without one it sleeps until there is input.
    virtual std::optional<Input> wait(std::optional<Seconds> patience) = 0;

    /// In window coordinates.
    virtual Size size() const = 0;
    virtual bool minimised() const = 0;
    virtual void toggle_fullscreen() = 0;
    virtual std::string clipboard() = 0;
    virtual void set_clipboard(const std::string& text) = 0;
    /// Turns text input on for a field at this place in the window, or off.
    virtual void accept_text(std::optional<Rect> field) = 0;
    /// Returns once the picture is on screen.
    virtual void present(const Canvas& canvas) = 0;
};

} // namespace pegs::ui
