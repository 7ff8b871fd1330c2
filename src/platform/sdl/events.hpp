#pragma once

#include "platform/sdl/handles.hpp"
#include "ui/input.hpp"
#include "ui/tween.hpp"

#include <SDL.h>

#include <map>
#include <optional>

namespace pegs::platform {

/// What an event means to the game, if anything. It frees any text that the event owns.
std::optional<ui::Input> to_input(const SDL_Event& event);
std::optional<ui::Input> key_input(const SDL_KeyboardEvent& event);
/// Dropped text stands for the first local file whose address it holds.
std::optional<ui::Input> drop_input(const SDL_DropEvent& event);

/// Makes one finger at a time the pointer. Others are passed over, unless the first only rests, as a palm
/// does.
class Touch {
public:
    static bool concerns(const SDL_Event& event) {
        return event.type >= SDL_FINGERDOWN && event.type <= SDL_FINGERMOTION;
    }
    std::optional<ui::Input> take(const SDL_TouchFingerEvent& event, Size window, Seconds now);

private:
    struct Finger {
        SDL_TouchID screen;
        SDL_FingerID id;
        Point resting_at;
        Seconds resting_since;
    };

    std::optional<Finger> pointing_;
};

/// Turns the buttons and the left stick of any number of controllers into keys. They may come and go.
/// The desktop does not see them, so for a while after each press the screen saver is held off.
class Controllers {
public:
    Controllers() = default;
    Controllers(const Controllers&) = delete;
    Controllers& operator=(const Controllers&) = delete;
    ~Controllers();

    /// Has SDL queue what the controllers did, if that is due, and returns when it next is. The first call
    /// starts SDL's support for them; if that fails, there are none.
    Seconds poll(Seconds now);

    static bool concerns(const SDL_Event& event) {
        return event.type >= SDL_CONTROLLERAXISMOTION && event.type <= SDL_CONTROLLERDEVICEREMOVED;
    }
    std::optional<ui::Input> take(const SDL_Event& event, Seconds now);
    /// The direction that is being held, each time that it is due again.
    std::optional<ui::Input> repeat(Seconds now);

private:
    struct Pad {
        Handle<SDL_GameController, SDL_GameControllerClose> device;
        ui::Key leaning = ui::Key::other; ///< Where its stick points.
    };
    struct Held {
        SDL_JoystickID pad;
        ui::Key direction;
        Seconds due;
    };

    void open(int index);
    std::optional<ui::Input> lean(SDL_JoystickID id, Seconds now);
    std::optional<ui::Input> press(SDL_JoystickID id, ui::KeyPressed input, Seconds now);
    void let_go(SDL_JoystickID id, ui::Key direction);

    std::map<SDL_JoystickID, Pad> pads_;
    std::optional<Held> held_;
    std::optional<bool> started_; ///< Nothing until it has been tried.
    Seconds polled_at_ = 0;
    Seconds in_use_until_ = 0;
};

} // namespace pegs::platform
