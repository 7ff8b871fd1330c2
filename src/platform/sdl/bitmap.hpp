#pragma once

#include "base/colour.hpp"
#include "base/lists.hpp"
#include "base/system.hpp"
#include "platform/sdl/handles.hpp"

#include <future>
#include <span>

namespace pegs::platform {

/// 0xAARRGGBB, with the colour not multiplied by the alpha.
using Pixel = std::uint32_t;

constexpr Pixel opaque = 0xFF000000U;

inline int nearest_pixel(double place) {
    return static_cast<int>(std::lround(place));
}

Pixel to_pixel(Colour colour);
SDL_Color to_sdl(Colour colour);

/// One pixel laid on another, either of which may be partly clear.
Pixel over(Pixel top, Pixel bottom);

/// Pixels in memory, and where their corner lies from the point that they are drawn at.
class Bitmap {
public:
    /// All clear.
    Bitmap(int width, int height);
    /// Takes over a surface of any format.
    explicit Bitmap(SDL_Surface* surface);

    int width() const { return surface_->w; }
    int height() const { return surface_->h; }
    std::span<const Pixel> row(int y) const { return pixels(y); }
    std::span<Pixel> row(int y) { return pixels(y); }
    std::span<Pixel> rows(int y, int count) { return {row(y).data(), row(y).size() * to_size(count)}; }
    SDL_Surface* surface() const { return surface_.get(); }

    /// Lays another bitmap on this one, drawn at a point measured from this one's own.
    void draw(const Bitmap& top, SDL_Point at, double opacity);

    SDL_Point offset{};

private:
    std::span<Pixel> pixels(int y) const;

    Handle<SDL_Surface, SDL_FreeSurface> surface_;
};

/// Draws on another thread if there are enough pixels to be worth one, and otherwise when they are asked for.
template <class Draw>
std::future<Bitmap> start_drawing(double pixels, Draw draw) {
    constexpr double pixels_worth_a_thread = 10'000;
    return pixels < pixels_worth_a_thread ? std::async(std::launch::deferred, std::move(draw))
                                          : in_background(std::move(draw));
}

} // namespace pegs::platform
