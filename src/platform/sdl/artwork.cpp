#include "platform/sdl/artwork.hpp"

#include "draw/writers.hpp"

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
Bitmap draw_in_bands(const draw::Drawing& drawing, SDL_Rect box, double scale) {
    const int cores = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most_bands);
    const int bands = std::clamp(box.w * box.h / pixels_worth_a_band, 1, std::min(cores, box.h));
    Bitmap bitmap(box.w, box.h);
    const auto paint_band = [&](int band) {
        const int top = box.h * band / bands;
        draw::rasterise(drawing, bitmap.rows(top, box.h * (band + 1) / bands - top), box.w,
                        {-1.0 * box.x, -1.0 * (box.y + top)}, scale);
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

} // namespace

std::future<Bitmap> start_artwork(draw::Drawing artwork, const Fonts& fonts, double scale) {
    const std::vector<ui::Text> labels = artwork.labels();
    const SDL_Rect box =
        pixels_round(artwork.shapes().empty() && labels.empty() ? Rect{} : artwork.bounds(), scale);
    auto art = start_drawing(1.0 * box.w * box.h, [artwork = std::move(artwork), box, scale] {
        return draw_in_bands(artwork, box, scale);
    });
    std::vector<Caption> captions;
    captions.reserve(labels.size());
    for (const ui::Text& text : labels) {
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
