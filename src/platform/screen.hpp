#pragma once

#include "platform/painter.hpp"

namespace pegs::platform {

/// Puts canvases on a renderer. One that keeps its pixels between frames gets only what has changed.
class Screen {
public:
    Screen(SDL_Renderer& renderer, const Fonts& fonts, const Assets& assets);

    void paint(const ui::Canvas& canvas);
    /// The last frame's pixels may be gone.
    void invalidate() { shown_.clear(); }
    /// The textures may be gone too.
    void reset();

private:
    void repaint(const SDL_Rect& area);

    SDL_Renderer* renderer_;
    bool keeps_pixels_;
    Painter painter_;
    std::vector<Stamp> shown_;
};

} // namespace pegs::platform
