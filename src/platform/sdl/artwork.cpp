#include "draw/drawing.hpp"
#include "platform/sdl/painter.hpp"
#include "ui/tween.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::platform {
namespace {

constexpr int pixels_worth_a_band = 150'000;
constexpr int most_bands = 4;

/// A caption, drawn and waiting for the art that it goes on.
struct Caption {
    Bitmap ink;
    SDL_Point at;
    double opacity = 1;
};

SDL_Rect pixels_round(Rect bounds, double scale) {
    const int left = nearest_pixel(std::floor(bounds.x * scale));
    const int top = nearest_pixel(std::floor(bounds.y * scale));
    return {left, top, std::max(1, nearest_pixel(std::ceil(bounds.right() * scale)) - left),
            std::max(1, nearest_pixel(std::ceil(bounds.bottom() * scale)) - top)};
}

/// Each core paints a band of rows.
Bitmap draw_in_bands(const draw::Drawing& drawing, SDL_Rect box, double scale) {
    const int cores = std::min(core_count(), most_bands);
    const int bands = std::clamp(box.w * box.h / pixels_worth_a_band, 1, std::min(cores, box.h));
    Bitmap bitmap(box.w, box.h);
    const auto paint_band = [&](int band) {
        const int top = box.h * band / bands;
        draw::rasterise(drawing, bitmap.rows(top, box.h * (band + 1) / bands - top), box.w,
                        {-1.0 * box.x, -1.0 * (box.y + top)}, scale);
    };
    std::vector<std::future<void>> others;
    others.reserve(most_bands);
    for (int band = 1; band < bands; ++band) {
        others.push_back(in_background([&paint_band, band] { paint_band(band); }));
    }
    paint_band(0);
    for (std::future<void>& other : others) {
        other.get();
    }
    return bitmap;
}

/// For a drawing whose units are pixels.
Bitmap rasterised(const draw::Drawing& drawing) {
    Bitmap bitmap(nearest_pixel(drawing.bounds().w), nearest_pixel(drawing.bounds().h));
    draw::rasterise(drawing, bitmap.rows(0, bitmap.height()), bitmap.width(), {}, 1);
    return bitmap;
}

/// Repeats the middle column and the middle row, which is far quicker than drawing a large box.
Bitmap stretched(const Bitmap& small, int width, int height) {
    Bitmap large(width, height);
    const int half = small.width() / 2;
    for (int y = 0; y < height; ++y) {
        const auto from = small.row(std::max(std::min(y, small.height() / 2), y - height + small.height()));
        const auto to = large.row(y);
        std::ranges::fill(to, from.begin()[half]);
        std::copy_n(from.begin(), half, to.begin());
        std::copy_n(from.end() - half, half, to.end() - half);
    }
    return large;
}

/// Multiplies red, green and blue by so many 256ths, two of them at once.
Pixel dimmed(Pixel pixel, Pixel level) {
    return ((pixel & 0xFF00FFU) * level >> 8U & 0xFF00FFU) | ((pixel & 0xFF00U) * level >> 8U & 0xFF00U);
}

} // namespace

std::future<Bitmap> start_artwork(draw::Drawing drawing, const Fonts& fonts, double scale) {
    const std::vector<ui::Text> labels = drawing.labels();
    const SDL_Rect box =
        pixels_round(drawing.shapes().empty() && labels.empty() ? Rect{} : drawing.bounds(), scale);
    auto art = start_drawing(1.0 * box.w * box.h, [drawing = std::move(drawing), box, scale] {
        return draw_in_bands(drawing, box, scale);
    });
    auto captions = mapped(labels, [&](const ui::Text& text) {
        const SDL_Point at{nearest_pixel(text.at.x * scale), nearest_pixel(text.at.y * scale)};
        return Caption{fonts.draw(text, scale), at, text.colour.opacity};
    });
    return std::async(std::launch::deferred,
                      [art = std::move(art), captions = std::move(captions), box]() mutable {
                          Bitmap bitmap = art.get();
                          bitmap.offset = {box.x, box.y};
                          for (const Caption& caption : captions) {
                              bitmap.draw(caption.ink, caption.at, caption.opacity);
                          }
                          return bitmap;
                      });
}

Bitmap draw_panel(const ui::Panel& panel, int width, int height, double scale) {
    const double radius = std::min({panel.radius * scale, width / 2.0, height / 2.0});
    const double border = panel.border_width * scale;
    const Rect box{0, 0, std::min(1.0 * width, 2 * std::ceil(std::max(radius, border)) + 3), 1.0 * height};
    // Under a solid border the fill stops short, or it would show as a fringe round the corners.
    const double hidden = panel.border.opacity >= 1 ? border / 2 : 0;
    draw::Drawing drawing(box);
    drawing.fill(draw::rounded_box(box.inset(hidden), radius - hidden),
                 panel.fill_bottom ? draw::Paint(draw::linear(draw::evenly({panel.fill, *panel.fill_bottom})))
                                   : panel.fill);
    drawing.stroke(draw::rounded_box(box.inset(border / 2), radius - border / 2), panel.border, border);
    return stretched(rasterised(drawing), width, height);
}

// A round spot, pulled out to the size of the box.
Bitmap draw_shadow(const ui::Shadow& shadow, int width, int height, double scale) {
    constexpr int shades = 12;
    const double blur = std::max(0.5, shadow.blur * scale);
    const int margin = nearest_pixel(std::ceil(blur));
    const int corner =
        std::min(static_cast<int>(std::max(shadow.radius * scale, blur)), (std::min(width, height) - 1) / 2);
    const double reach = corner + margin + 0.5;
    std::vector<draw::Stop> stops;
    for (int shade = 0; shade <= shades; ++shade) {
        const double part = 1.0 * shade / shades;
        stops.push_back(
            {(corner + 0.5 + blur * (2 * part - 1)) / reach, shadow.colour.faded(ui::ease_in_out(1 - part))});
    }
    draw::Drawing spot({0, 0, 2 * reach, 2 * reach});
    spot.fill(draw::rounded_box(spot.bounds(), 0), draw::radial(std::move(stops)));
    Bitmap bitmap = stretched(rasterised(spot), width + 2 * margin, height + 2 * margin);
    bitmap.offset = {-margin, -margin};
    return bitmap;
}

Bitmap draw_backdrop(const Bitmap& tile, int width, int height) {
    // The light changes so slowly that one of its pixels serves for this many, each way.
    constexpr int coarse = 4;
    const Bitmap lights =
        rasterised(ui::lamplight({std::ceil(1.0 * width / coarse), std::ceil(1.0 * height / coarse)}));
    Bitmap bitmap(width, height);
    for (int y = 0; y < height; ++y) {
        const std::span<const Pixel> grain = tile.row(y % tile.height());
        const std::span<const Pixel> light = lights.row(y / coarse);
        const std::span<Pixel> row = bitmap.row(y);
        for (std::size_t x = 0, in_tile = 0; x < row.size(); ++x) {
            const Pixel level = light[x / coarse] >> 24U;
            row[x] = opaque | (dimmed(grain[in_tile], 256 - level) + dimmed(light[x / coarse], level));
            in_tile = in_tile + 1 < grain.size() ? in_tile + 1 : 0;
        }
    }
    return bitmap;
}

} // namespace pegs::platform
