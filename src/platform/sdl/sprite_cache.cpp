#include "platform/sdl/painter.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace pegs::platform {
namespace {

// Small sprites have their own share of the spare room, so that the many poses of a tumbling die cannot
// push out a board.
constexpr double small_sprites_share = 0.3;
constexpr double largest_small_sprite = 0.05;

/// The longest side that OpenGL 3 promises a texture.
constexpr int tile_side = 1024;

std::vector<Sprite::Tile> cut_into_tiles(SDL_Renderer* renderer, const Bitmap& bitmap) {
    const SDL_Surface& whole = *bitmap.surface();
    std::vector<Sprite::Tile> tiles;
    for (int y = 0; y < whole.h; y += tile_side) {
        for (int x = 0; x < whole.w; x += tile_side) {
            const SDL_Rect box{x, y, std::min(tile_side, whole.w - x), std::min(tile_side, whole.h - y)};
            Sprite::Tile& tile = tiles.emplace_back(Sprite::Tile{.box = box});
            tile.texture.reset(made(
                SDL_CreateTexture(renderer, whole.format->format, SDL_TEXTUREACCESS_STATIC, box.w, box.h),
                "keep a picture"));
            SDL_UpdateTexture(tile.texture.get(), nullptr, bitmap.row(y).subspan(to_size(x)).data(),
                              whole.pitch);
        }
    }
    return tiles;
}

} // namespace

SolidPart::SolidPart(const Bitmap& bitmap) {
    const auto see_through = [](Pixel pixel) { return pixel < opaque; };
    rows_.reserve(to_size(bitmap.height()));
    for (int y = 0; y < bitmap.height(); ++y) {
        const std::span<const Pixel> row = bitmap.row(y);
        const auto middle = row.begin() + bitmap.width() / 2;
        const auto left = std::find_if(std::reverse_iterator(middle), row.rend(), see_through).base();
        const auto right = std::find_if(middle, row.end(), see_through);
        rows_.push_back({static_cast<int>(left - row.begin()), static_cast<int>(right - row.begin())});
    }
}

bool SolidPart::covers(const SDL_Rect& area) const {
    return std::ranges::all_of(std::span(rows_).subspan(to_size(area.y), to_size(area.h)),
                               [&](Run run) { return run.left <= area.x && area.x + area.w <= run.right; });
}

std::shared_ptr<const Sprite> SpriteCache::get(const std::string& key,
                                               const std::function<std::future<Bitmap>()>& start) {
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        orders_.push_back({std::make_shared<Sprite>(), start()});
        found = entries_.emplace(key, Entry{orders_.back().sprite}).first;
    }
    found->second.last_frame = frame_;
    return found->second.sprite;
}

void SpriteCache::end_frame(long spare_pixels) {
    ++frame_;
    forget_unused(spare_pixels);
    for (Order& order : std::exchange(orders_, {})) {
        const Bitmap bitmap = order.bitmap.get();
        order.sprite->tiles = cut_into_tiles(renderer_, bitmap);
        order.sprite->box = {bitmap.offset.x, bitmap.offset.y, bitmap.width(), bitmap.height()};
        order.sprite->solid = SolidPart(bitmap);
    }
}

void SpriteCache::forget_unused(long spare_pixels) {
    std::vector<decltype(entries_)::iterator> unused;
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
        if (entry->second.last_frame < frame_ - 1) {
            unused.push_back(entry);
        }
    }
    std::ranges::sort(unused, std::greater(), [](auto entry) { return entry->second.last_frame; });

    const auto spare = static_cast<double>(spare_pixels);
    double small_room = spare * small_sprites_share;
    double large_room = spare - small_room;
    for (const auto entry : unused) {
        const SDL_Rect box = entry->second.sprite->box;
        const double pixels = static_cast<double>(box.w) * box.h;
        double& room = pixels <= spare * largest_small_sprite ? small_room : large_room;
        if (pixels <= room) {
            room -= pixels;
        } else {
            entries_.erase(entry);
        }
    }
}

} // namespace pegs::platform
