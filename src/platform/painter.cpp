#include "platform/painter.hpp"

#include "platform/backdrop.hpp"
#include "platform/shapes.hpp"
#include "platform/svg.hpp"

#include <fmt/format.h>

#include <utility>

namespace pegs::platform {
namespace {

/// Room for art that is out of sight, in screens: enough for the menu and a board.
constexpr long spare_screens = 2;
/// A scale that differs by less than this comes from rounding, and not from a new size.
constexpr double same_scale = 1e-9;

template <class... Parts>
std::string sprite_key(const Parts&... parts) {
    std::string key;
    (fmt::format_to(std::back_inserter(key), "{}|", parts), ...);
    return key;
}

Bitmap draw_artwork(const ui::Artwork& artwork, const Fonts& fonts, double scale) {
    Bitmap bitmap = draw_svg(artwork.svg, artwork.bounds, scale);
    for (const ui::Text& caption : artwork.captions) {
        const SDL_Point at{nearest_pixel(caption.at.x * scale), nearest_pixel(caption.at.y * scale)};
        bitmap.draw(fonts.draw(caption, scale), at, caption.colour.opacity);
    }
    return bitmap;
}

} // namespace

std::vector<Stamp> Painter::stamps(const ui::Canvas& canvas, int width, int height) {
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
    return std::exchange(stamps_, {});
}

void Painter::forget() {
    shapes_.clear();
    art_.clear();
}

SDL_Point Painter::pixel_at(ui::Point at) const {
    return {nearest_pixel(at.x * scale_), nearest_pixel(at.y * scale_)};
}

// The edges are rounded, and not the size, so that boxes which share an edge in units share it on screen.
SDL_Rect Painter::pixels_of(ui::Rect box) const {
    const SDL_Point from = pixel_at(box.corner());
    const SDL_Point to = pixel_at({box.right(), box.bottom()});
    const auto length = [](int pixels, double units) { return units > 0 ? std::max(pixels, 1) : 0; };
    return {from.x, from.y, length(to.x - from.x, box.w), length(to.y - from.y, box.h)};
}

void Painter::place(Stamp stamp) {
    const SDL_Rect whole = stamp.visible;
    if (stamp.tint.opacity > 0 && SDL_IntersectRect(&whole, &clip_, &stamp.visible) == SDL_TRUE) {
        stamps_.push_back(std::move(stamp));
    }
}

void Painter::place(std::shared_ptr<const Sprite> sprite, SDL_Point at, ui::Colour tint) {
    const SDL_Rect box{at.x + sprite->box.x, at.y + sprite->box.y, sprite->box.w, sprite->box.h};
    place({std::move(sprite), {box.x, box.y}, box, tint});
}

void Painter::add(const ui::Panel& panel) {
    const SDL_Rect box = pixels_of(panel.box);
    if (panel.radius == 0 && panel.border_width == 0 && !panel.fill_bottom) {
        place({nullptr, {}, box, panel.fill});
    } else if (SDL_RectEmpty(&box) == SDL_FALSE) {
        const std::string key =
            sprite_key("panel", box.w, box.h, panel.radius, panel.border_width, to_pixel(panel.border),
                       to_pixel(panel.fill), to_pixel(panel.fill_bottom.value_or(panel.fill)));
        place(shapes_.get(key, [&] { return draw_panel(panel, box.w, box.h, scale_); }), {box.x, box.y});
    }
}

void Painter::add(const ui::Shadow& shadow) {
    const SDL_Rect box = pixels_of(shadow.box);
    if (SDL_RectEmpty(&box) == SDL_FALSE) {
        const std::string key =
            sprite_key("shadow", box.w, box.h, shadow.radius, shadow.blur, to_pixel(shadow.colour));
        place(shapes_.get(key, [&] { return draw_shadow(shadow, box.w, box.h, scale_); }), {box.x, box.y});
    }
}

void Painter::add(const ui::Text& text) {
    const std::string key = sprite_key("text", static_cast<int>(text.font.typeface), text.font.size,
                                       text.colour.rgb, static_cast<int>(text.align), text.text);
    place(art_.get(key, [&] { return fonts_->draw(text, scale_); }), pixel_at(text.at),
          ui::white.faded(text.colour.opacity));
}

void Painter::add(const ui::Image& image) {
    const SDL_Point size = pixel_at({image.box.w, image.box.h});
    const std::string key = sprite_key("image", size.x, size.y, image.asset);
    place(art_.get(key, [&] { return assets_->draw(image.asset, size.x, size.y); }),
          pixel_at(image.box.corner()), image.tint);
}

void Painter::add(const ui::Backdrop& backdrop) {
    const SDL_Point tile = pixel_at({backdrop.tile.w, backdrop.tile.h});
    const auto draw = [&] {
        return draw_backdrop(assets_->draw(backdrop.asset, tile.x, tile.y), screen_.w, screen_.h);
    };
    place(shapes_.get(sprite_key("backdrop", screen_.w, screen_.h, tile.x, tile.y, backdrop.asset), draw),
          {});
}

void Painter::add(const ui::Picture& picture) {
    if (picture.scale > 0) {
        const auto draw = [&] { return draw_artwork(picture.make(), *fonts_, picture.scale * scale_); };
        place(art_.get(sprite_key("picture", static_cast<float>(picture.scale), picture.key), draw),
              pixel_at(picture.origin), ui::white.faded(picture.opacity));
    }
}

void Painter::add(const ui::Clip& clip) {
    const SDL_Rect box = clip.box ? pixels_of(*clip.box) : screen_;
    if (SDL_IntersectRect(&box, &screen_, &clip_) == SDL_FALSE) {
        clip_ = {};
    }
}

} // namespace pegs::platform
