#pragma once

#include "ui/input.hpp"

#include <SDL.h>

#include <optional>

namespace pegs::platform {

/// What an event means to the game, if anything. It frees any text that the event owns.
std::optional<ui::Input> to_input(const SDL_Event& event);

} // namespace pegs::platform
