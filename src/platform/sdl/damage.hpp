#pragma once

#include "platform/sdl/sprite_cache.hpp"

#include <vector>

namespace pegs::platform {

/// A mark made ready for the screen, in pixels.
struct Placement {
    std::shared_ptr<const Sprite> sprite; ///< Null for a plain rectangle of `tint`.
    SDL_Point corner;                     ///< Of the sprite.
    SDL_Rect visible;
    Colour tint;

    bool operator==(const Placement& other) const;
    /// Whether nothing under the stamp shows anywhere in an area.
    bool hides(const SDL_Rect& area) const;
};

/// Rectangles that cover all that may look different between two frames.
std::vector<SDL_Rect> damage(std::span<const Placement> before, std::span<const Placement> after);

} // namespace pegs::platform
