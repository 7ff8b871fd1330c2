#pragma once

#include "platform/sdl/assets.hpp"
#include "platform/sdl/bitmap.hpp"
#include "platform/sdl/fonts.hpp"

#include <functional>
#include <future>
#include <unordered_map>
#include <vector>

namespace pegs::platform {

/// Where nothing shows through a bitmap: in each row, the opaque pixels to either side of the middle.
class SolidPart {
public:
    SolidPart() = default;
    explicit SolidPart(const Bitmap& bitmap);

    /// The area is measured from the bitmap's corner, and lies inside it.
    bool covers(const SDL_Rect& area) const;

private:
    struct Run {
        int left;
        int right;
    };

    std::vector<Run> rows_;
};

/// A bitmap that the renderer can draw.
struct Sprite {
    /// A renderer's textures can only be so large.
    struct Tile {
        Handle<SDL_Texture, SDL_DestroyTexture> texture;
        SDL_Rect box; ///< From the sprite's corner.
    };

    std::vector<Tile> tiles;
    SDL_Rect box; ///< From the point that it is drawn at.
    SolidPart solid;
};

/// Keeps the sprites in use, and those last used, so that each is drawn once.
class SpriteCache {
public:
    explicit SpriteCache(SDL_Renderer& renderer) : renderer_(&renderer) {}

    /// A new sprite is empty until `end_frame`, so that those of one frame can be drawn side by side.
    std::shared_ptr<const Sprite> get(const std::string& key,
                                      const std::function<std::future<Bitmap>()>& start);
    /// Forgets unused sprites, as below, and finishes the new ones.
    void end_frame(long spare_pixels);
    /// Of the sprites that the last frame did not use, keeps the latest, up to about so many pixels.
    void forget_unused(long spare_pixels);
    void clear() { entries_.clear(); }

private:
    struct Entry {
        std::shared_ptr<const Sprite> sprite;
        long last_frame = 0;
    };

    struct Order {
        std::shared_ptr<Sprite> sprite;
        std::future<Bitmap> bitmap;
    };

    SDL_Renderer* renderer_;
    std::vector<Order> orders_;
    std::unordered_map<std::string, Entry> entries_;
    long frame_ = 0;
};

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
