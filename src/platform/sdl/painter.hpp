#pragma once

#include "platform/sdl/assets.hpp"
#include "platform/sdl/fonts.hpp"
#include "platform/sdl/sprite_cache.hpp"

#include <vector>

namespace pegs::platform {

/// At `scale` pixels to the unit, with (0, 0) on the corner of a pixel. The fonts are used only before this
/// returns.
std::future<Bitmap> start_artwork(draw::Drawing drawing, const Fonts& fonts, double scale);

/// Each fills a box of so many pixels.
Bitmap draw_panel(const ui::Panel& panel, int width, int height, double scale);
Bitmap draw_shadow(const ui::Shadow& shadow, int width, int height, double scale);

/// A tile repeated under a lamp: warm in the middle and dim at the corners. Every pixel is opaque.
Bitmap draw_backdrop(const Bitmap& tile, int width, int height);

/// A mark made ready for the screen, in pixels.
struct Placement {
    std::shared_ptr<const Sprite> sprite; ///< Null for a plain rectangle of `tint`.
    SDL_Point corner;                     ///< Of the sprite.
    SDL_Rect visible;
    Colour tint;

    bool operator==(const Placement& other) const;
    /// Whether nothing under the placement shows anywhere in an area.
    bool hides(const SDL_Rect& area) const;
};

/// Turns marks in units into placements in pixels, drawing each at its real size when it is first seen.
class Painter {
public:
    Painter(SDL_Renderer& renderer, const Fonts& fonts, const Assets& assets)
        : fonts_(&fonts), assets_(&assets), shapes_(renderer), art_(renderer) {}

    /// The canvas, filling a screen of so many pixels.
    std::vector<Placement> placements(const ui::Canvas& canvas, int width, int height);
    /// Drops the sprites that do not show.
    void forget_unused() { art_.forget_unused(0); }
    /// Drops every sprite.
    void forget();

private:
    SDL_Point pixel_at(Point at) const;
    SDL_Rect pixels_of(Rect box) const;
    void place(Placement placement);
    void place(std::shared_ptr<const Sprite> sprite, SDL_Point at, Colour tint = white);

    void add(const ui::Panel& panel);
    void add(const ui::Shadow& shadow);
    void add(const ui::Text& text);
    void add(const ui::Image& image);
    void add(const ui::Backdrop& backdrop);
    void add(const ui::Picture& picture);
    void add(const ui::Clip& clip);

    const Fonts* fonts_;
    const Assets* assets_;
    SpriteCache shapes_; ///< Kept only while they show.
    SpriteCache art_;

    double scale_ = 0; ///< Pixels to a unit.
    SDL_Rect screen_{};
    SDL_Rect clip_{};
    std::vector<Placement> placements_; ///< Each with a sprite fills its clip until the sprite has a size.
};

} // namespace pegs::platform
