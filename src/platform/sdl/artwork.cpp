#include "platform/sdl/artwork.hpp"

#include "platform/sdl/svg.hpp"

#include <algorithm>
#include <thread>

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
Bitmap draw_source(const ui::Brush& brush, SDL_Rect box, double scale) {
    const int cores = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most_bands);
    const int bands = std::clamp(box.w * box.h / pixels_worth_a_band, 1, std::min(cores, box.h));
    Bitmap bitmap(box.w, box.h);
    const auto paint_band = [&](int band) {
        const int top = box.h * band / bands;
        brush(bitmap.rows(top, box.h * (band + 1) / bands - top), box.w, {-1.0 * box.x, -1.0 * (box.y + top)},
              scale);
    };
    std::vector<std::future<void>> others;
    others.reserve(bands);
    for (int band = 1; band < bands; ++band) {
        others.push_back(std::async(on_a_thread, paint_band, band));
    }
    paint_band(0);
    for (std::future<void>& other : others) {
        other.get();
    }
    return bitmap;
}

Bitmap draw_source(const std::string& svg, SDL_Rect box, double scale) {
    return draw_svg(svg, {box.x / scale, box.y / scale, box.w / scale, box.h / scale}, box.w, box.h);
}

} // namespace

std::future<Bitmap> start_artwork(ui::Artwork artwork, const Fonts& fonts, double scale) {
    const SDL_Rect box = pixels_round(artwork.bounds, scale);
    auto art = start_drawing(1.0 * box.w * box.h, [source = std::move(artwork.source), box, scale] {
        return std::visit([&](const auto& kind) { return draw_source(kind, box, scale); }, source);
    });
    std::vector<Caption> captions;
    captions.reserve(artwork.captions.size());
    for (const ui::Text& text : artwork.captions) {
        const SDL_Point at{nearest_pixel(text.at.x * scale), nearest_pixel(text.at.y * scale)};
        captions.push_back({fonts.draw(text, scale), at, text.colour.opacity});
    }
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

} // namespace pegs::platform
