#include "platform/sdl/bitmap.hpp"

#include <algorithm>

namespace pegs::platform {
namespace {

constexpr Uint32 pixel_format = SDL_PIXELFORMAT_ARGB8888;
constexpr int bits_per_pixel = 32;

} // namespace

Pixel to_pixel(Colour colour) {
    return static_cast<Pixel>(std::lround(std::clamp(colour.opacity, 0.0, 1.0) * 255)) << 24U | colour.rgb;
}

SDL_Color to_sdl(Colour colour) {
    const auto channel = [pixel = to_pixel(colour)](unsigned shift) {
        return static_cast<Uint8>(pixel >> shift);
    };
    return {channel(16), channel(8), channel(0), channel(24)};
}

// SDL's own blending takes the bottom to be opaque, which would give dark edges on a clear one.
Pixel over(Pixel top, Pixel bottom) {
    const Pixel top_share = (top >> 24U) * 255;
    if (top_share == 0) {
        return bottom;
    }
    const Pixel bottom_share = (bottom >> 24U) * (255 - (top >> 24U));
    const Pixel total = top_share + bottom_share;
    Pixel result = (total + 127) / 255 << 24U;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const Pixel sum = (top >> shift & 0xFFU) * top_share + (bottom >> shift & 0xFFU) * bottom_share;
        result |= (sum + total / 2) / total << shift;
    }
    return result;
}

Bitmap::Bitmap(int width, int height)
    : surface_(made(SDL_CreateRGBSurfaceWithFormat(0, std::max(width, 1), std::max(height, 1), bits_per_pixel,
                                                   pixel_format),
                    "make a picture")) {}

Bitmap::Bitmap(SDL_Surface* surface) : surface_(surface) {
    if (surface->format->format != pixel_format) {
        surface_.reset(made(SDL_ConvertSurfaceFormat(surface, pixel_format, 0), "convert a picture"));
    }
}

std::span<Pixel> Bitmap::pixels(int y) const {
    const std::size_t stride = to_size(surface_->pitch) / sizeof(Pixel);
    return {static_cast<Pixel*>(surface_->pixels) + to_size(y) * stride, to_size(width())};
}

void Bitmap::draw(const Bitmap& top, SDL_Point at, double opacity) {
    const int left = at.x + top.offset.x - offset.x;
    const int upper = at.y + top.offset.y - offset.y;
    const Pixel strength = to_pixel({0, opacity}) >> 24U;
    for (int y = std::max(0, -upper); y < std::min(top.height(), height() - upper); ++y) {
        const std::span<const Pixel> from = top.row(y);
        const std::span<Pixel> to = row(upper + y);
        for (int x = std::max(0, -left); x < std::min(top.width(), width() - left); ++x) {
            const Pixel faded = (nth(from, x) >> 24U) * strength / 255 << 24U | (nth(from, x) & ~opaque);
            nth(to, left + x) = over(faded, nth(to, left + x));
        }
    }
}

} // namespace pegs::platform
