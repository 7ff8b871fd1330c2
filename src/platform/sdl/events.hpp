#pragma once

#include "ui/input.hpp"
#include "ui/tween.hpp"

#include <SDL.h>

#include <optional>

namespace pegs::platform {

/// What an event means to the game, if anything. It frees any text that the event owns.
std::optional<ui::Input> to_input(const SDL_Event& event);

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

} // namespace pegs::platform
