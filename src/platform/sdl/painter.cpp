#include "platform/sdl/painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace pegs::platform {
namespace {

/// Room for art that is out of sight, in screens: enough for a board.
constexpr long spare_screens = 1;
/// A scale that differs by less than this comes from rounding, and not from a new size.
constexpr double same_scale = 1e-9;

template <class... Parts>
std::string sprite_key(const Parts&... parts) {
    std::string key;
    (fmt::format_to(std::back_inserter(key), "{}|", parts), ...);
    return key;
}

std::future<Bitmap> finished(Bitmap bitmap) {
    return start_drawing(0, [bitmap = std::move(bitmap)]() mutable { return std::move(bitmap); });
}

/// Cuts a placement down to its sprite, and tells whether any of it shows.
bool fit_to_sprite(Placement& placement) {
    if (!placement.sprite) {
        return true;
    }
    const SDL_Rect clip = placement.visible;
    const SDL_Rect own = placement.sprite->box;
    const SDL_Rect box{placement.corner.x + own.x, placement.corner.y + own.y, own.w, own.h};
    placement.corner = {box.x, box.y};
    return SDL_IntersectRect(&box, &clip, &placement.visible) == SDL_TRUE;
}

} // namespace

bool Placement::operator==(const Placement& other) const {
    return sprite == other.sprite && corner.x == other.corner.x && corner.y == other.corner.y &&
           SDL_RectEquals(&visible, &other.visible) == SDL_TRUE && tint == other.tint;
}

bool Placement::hides(const SDL_Rect& area) const {
    SDL_Rect shared{};
    return tint.opacity >= 1 && SDL_IntersectRect(&visible, &area, &shared) == SDL_TRUE &&
           SDL_RectEquals(&shared, &area) == SDL_TRUE &&
           (!sprite || sprite->solid.covers({area.x - corner.x, area.y - corner.y, area.w, area.h}));
}

std::vector<Placement> Painter::placements(const ui::Canvas& canvas, int width, int height) {
    if (const double scale = width / canvas.size.w; std::abs(scale - scale_) > same_scale) {
        scale_ = scale;
        forget();
    }
    screen_ = clip_ = {0, 0, width, height};
    for (const ui::Mark& mark : canvas.marks) {
        std::visit([this](const auto& kind) { add(kind); }, mark);
    }
    shapes_.end_frame(0);
    art_.end_frame(spare_screens * width * height);
    std::vector<Placement> fitted;
    fitted.reserve(placements_.size());
    for (Placement& placement : std::exchange(placements_, {})) {
        if (fit_to_sprite(placement)) {
            fitted.push_back(std::move(placement));
        }
    }
    return fitted;
}

void Painter::forget() {
    shapes_.clear();
    art_.clear();
}

SDL_Point Painter::pixel_at(Point at) const {
    return {nearest_pixel(at.x * scale_), nearest_pixel(at.y * scale_)};
}

// The edges are rounded, and not the size, so that boxes which share an edge in units share it on screen.
SDL_Rect Painter::pixels_of(Rect box) const {
    const SDL_Point from = pixel_at(box.corner());
    const SDL_Point to = pixel_at({box.right(), box.bottom()});
    const auto length = [](int pixels, double units) { return units > 0 ? std::max(pixels, 1) : 0; };
    return {from.x, from.y, length(to.x - from.x, box.w), length(to.y - from.y, box.h)};
}

void Painter::place(Placement placement) {
    const SDL_Rect whole = placement.visible;
    if (placement.tint.opacity > 0 && SDL_IntersectRect(&whole, &clip_, &placement.visible) == SDL_TRUE) {
        placements_.push_back(std::move(placement));
    }
}

void Painter::place(std::shared_ptr<const Sprite> sprite, SDL_Point at, Colour tint) {
    place({std::move(sprite), at, screen_, tint});
}

void Painter::add(const ui::Panel& panel) {
    const SDL_Rect box = pixels_of(panel.box);
    if (panel.radius == 0 && panel.border_width == 0 && !panel.fill_bottom) {
        place({nullptr, {}, box, panel.fill});
    } else if (SDL_RectEmpty(&box) == SDL_FALSE) {
        const std::string key =
            sprite_key("panel", box.w, box.h, panel.radius, panel.border_width, to_pixel(panel.border),
                       to_pixel(panel.fill), to_pixel(panel.fill_bottom.value_or(panel.fill)));
        const auto start = [&] { return finished(draw_panel(panel, box.w, box.h, scale_)); };
        place(shapes_.get(key, start), {box.x, box.y});
    }
}

// Between its corners all rows are alike, so to save memory a tall shadow is a short one, laid in strips.
void Painter::add(const ui::Shadow& shadow) {
    constexpr int strip = 64;
    const SDL_Rect box = pixels_of(shadow.box);
    if (SDL_RectEmpty(&box) == SDL_TRUE) {
        return;
    }
    const int corner = nearest_pixel(std::max(shadow.radius, shadow.blur) * scale_) + 1;
    const int height = std::min(box.h, 2 * corner + strip);
    const auto sprite =
        shapes_.get(sprite_key("shadow", box.w, height, shadow.radius, shadow.blur, to_pixel(shadow.colour)),
                    [&] { return finished(draw_shadow(shadow, box.w, height, scale_)); });
    const int last = box.y + box.h - height;
    int top = 0;
    for (int y = box.y; y < last; y += strip) {
        const int bottom = y + corner + strip;
        place({sprite, {box.x, y}, {0, top, screen_.w, bottom - top}, white});
        top = bottom;
    }
    place({sprite, {box.x, last}, {0, top, screen_.w, screen_.h - top}, white});
}

void Painter::add(const ui::Text& text) {
    const std::string key = sprite_key("text", static_cast<int>(text.font.typeface), text.font.size,
                                       text.colour.rgb, static_cast<int>(text.align), text.text);
    place(art_.get(key, [&] { return finished(fonts_->draw(text, scale_)); }), pixel_at(text.at),
          white.faded(text.colour.opacity));
}

void Painter::add(const ui::Image& image) {
    const SDL_Point size = pixel_at({image.box.w, image.box.h});
    const std::string key = sprite_key("image", size.x, size.y, image.asset);
    const auto start = [&] { return assets_->start(image.asset, size.x, size.y); };
    place(art_.get(key, start), pixel_at(image.box.corner()), image.tint);
}

void Painter::add(const ui::Backdrop& backdrop) {
    const SDL_Point tile = pixel_at({backdrop.tile.w, backdrop.tile.h});
    const auto start = [&] {
        return start_drawing(
            1.0 * screen_.w * screen_.h,
            [grain = assets_->start(backdrop.asset, tile.x, tile.y), screen = screen_]() mutable {
                return draw_backdrop(grain.get(), screen.w, screen.h);
            });
    };
    place(shapes_.get(sprite_key("backdrop", screen_.w, screen_.h, tile.x, tile.y, backdrop.asset), start),
          {});
}

void Painter::add(const ui::Picture& picture) {
    if (picture.scale > 0) {
        const auto start = [&] { return start_artwork(picture.make(), *fonts_, picture.scale * scale_); };
        place(art_.get(sprite_key("picture", static_cast<float>(picture.scale), picture.key), start),
              pixel_at(picture.origin), white.faded(picture.opacity));
    }
}

void Painter::add(const ui::Clip& clip) {
    const SDL_Rect box = clip.box ? pixels_of(*clip.box) : screen_;
    if (SDL_IntersectRect(&box, &screen_, &clip_) == SDL_FALSE) {
        clip_ = {};
    }
}

} // namespace pegs::platform
