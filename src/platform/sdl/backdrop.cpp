#include "platform/sdl/backdrop.hpp"

#include "base/geometry.hpp"

#include <vector>

namespace pegs::platform {
namespace {

// In parts of the window's width and height.
constexpr Point lamp{0.5, 0.42};
constexpr double lamp_reach = 0.78;

constexpr Colour near_light{0xFFC27A, 0.13};
constexpr Colour middle_light{0x8A5028, 0.04};
constexpr Colour far_light{0x120702, 0.5};
constexpr double middle_light_at = 0.55;
constexpr int light_steps = 2048;

/// Multiplies red, green and blue by so many 256ths, two of them at once.
Pixel dimmed(Pixel pixel, Pixel level) {
    return ((pixel & 0xFF00FFU) * level >> 8U & 0xFF00FFU) | ((pixel & 0xFF00U) * level >> 8U & 0xFF00U);
}

/// What the light does to a pixel: how many 256ths of it are kept, and what is added.
struct Light {
    Pixel kept = 0;
    Pixel added = 0;
};

/// By the square of the distance from the lamp, which spares a root for every pixel.
std::vector<Light> light_table() {
    std::vector<Light> table;
    for (int step = 0; step <= light_steps; ++step) {
        const double distance = std::sqrt(static_cast<double>(step) / light_steps);
        const Colour colour =
            distance < middle_light_at
                ? mix(near_light, middle_light, distance / middle_light_at)
                : mix(middle_light, far_light, (distance - middle_light_at) / (1 - middle_light_at));
        const auto level = static_cast<Pixel>(std::lround(colour.opacity * 256));
        table.push_back({256 - level, opaque | dimmed(colour.rgb, level)});
    }
    return table;
}

std::vector<int> squared_distances(int pixels, double centre) {
    std::vector<int> squares(pixels);
    for (int index = 0; index < pixels; ++index) {
        const double distance = ((index + 0.5) / pixels - centre) / lamp_reach;
        squares[index] = nearest_pixel(distance * distance * light_steps);
    }
    return squares;
}

} // namespace

Bitmap draw_backdrop(const Bitmap& tile, int width, int height) {
    const std::vector<Light> lights = light_table();
    const std::vector<int> across = squared_distances(width, lamp.x);
    const std::vector<int> down = squared_distances(height, lamp.y);
    Bitmap bitmap(width, height);
    for (int y = 0; y < height; ++y) {
        const std::span<const Pixel> grain = tile.row(y % tile.height());
        const std::span<Pixel> row = bitmap.row(y);
        for (std::size_t x = 0, in_tile = 0; x < across.size(); ++x) {
            const Light light = lights[std::min(across[x] + down[y], light_steps)];
            row[x] = dimmed(grain[in_tile], light.kept) + light.added;
            in_tile = in_tile + 1 < grain.size() ? in_tile + 1 : 0;
        }
    }
    SDL_SetSurfaceBlendMode(bitmap.surface(), SDL_BLENDMODE_NONE);
    return bitmap;
}

} // namespace pegs::platform
