#pragma once

#include "platform/sdl/painter.hpp"

namespace pegs::platform {

/// Puts canvases on a renderer. One that keeps its pixels between frames gets only what has changed.
class Screen {
public:
    Screen(SDL_Renderer& renderer, const Fonts& fonts, const Assets& assets);

    /// Draws the sprites that a canvas needs, so that painting it will be quick.
    void prepare(const ui::Canvas& canvas);
    /// Gives the areas that were painted.
    std::vector<SDL_Rect> paint(const ui::Canvas& canvas);
    bool keeps_pixels() const { return keeps_pixels_; }
    /// Nothing is about to move, so what is out of sight need not be kept.
    void rest() { painter_.forget_unused(); }
    /// The last frame's pixels may be gone.
    void invalidate() { shown_.clear(); }
    /// The textures may be gone too.
    void reset();

private:
    SDL_Rect whole() const;
    void repaint(const SDL_Rect& area);

    SDL_Renderer* renderer_;
    bool keeps_pixels_;
    Painter painter_;
    std::vector<Placement> shown_;
};

} // namespace pegs::platform
