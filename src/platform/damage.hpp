#pragma once

#include "platform/sprite_cache.hpp"

#include <vector>

namespace pegs::platform {

/// A mark made ready for the screen, in pixels.
struct Stamp {
    std::shared_ptr<const Sprite> sprite; ///< Null for a plain rectangle of `tint`.
    SDL_Point corner;                     ///< Of the sprite.
    SDL_Rect visible;
    ui::Colour tint;

    bool operator==(const Stamp& other) const;
    /// Whether nothing under the stamp shows anywhere in an area.
    bool hides(const SDL_Rect& area) const;
};

/// Rectangles that cover all that may look different between two frames.
std::vector<SDL_Rect> damage(std::span<const Stamp> before, std::span<const Stamp> after);

} // namespace pegs::platform
