#pragma once

#include "platform/sdl/bitmap.hpp"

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
    Handle<SDL_Texture, SDL_DestroyTexture> texture;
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

} // namespace pegs::platform
