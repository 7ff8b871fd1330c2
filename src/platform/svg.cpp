#include "platform/svg.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

namespace pegs::platform {
namespace {

/// Gives the outermost element an attribute, in place of any that it has by that name.
void set_root_attribute(std::string& svg, const std::string& name, const std::string& value) {
    const std::size_t start = svg.find("<svg");
    const std::size_t end = svg.find('>', start);
    if (end == std::string::npos || svg.rfind("</svg>") == std::string::npos) {
        throw std::runtime_error("it is not a whole SVG picture");
    }
    const std::string attribute = fmt::format(R"( {}="{}")", name, value);
    const std::size_t old = std::string_view(svg).substr(0, end).find(' ' + name + '=', start);
    if (old == std::string::npos) {
        svg.insert(end, attribute);
    } else {
        const std::size_t quote = old + name.size() + 2;
        svg.replace(old, svg.find(svg[quote], quote + 1) + 1 - old, attribute);
    }
}

// The size goes into the text, as IMG_LoadSizedSVG_RW may miss it by a pixel, and Ubuntu 22.04 lacks it.
Bitmap load_at_size(std::string svg, int width, int height) {
    set_root_attribute(svg, "width", std::to_string(std::max(width, 1)));
    set_root_attribute(svg, "height", std::to_string(std::max(height, 1)));
    const Handle<SDL_RWops, SDL_RWclose> text(
        made(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), "read a picture"));
    return Bitmap(made(IMG_LoadSVG_RW(text.get()), "draw a picture"));
}

} // namespace

Bitmap draw_svg(std::string_view svg, int width, int height) {
    return load_at_size(std::string(svg), width, height);
}

Bitmap draw_svg(std::string_view svg, ui::Rect part, double scale) {
    const double left = std::floor(part.x * scale);
    const double top = std::floor(part.y * scale);
    const double width = std::max(1.0, std::ceil(part.right() * scale) - left);
    const double height = std::max(1.0, std::ceil(part.bottom() * scale) - top);
    std::string text(svg);
    set_root_attribute(
        text, "viewBox",
        fmt::format("{:.4f} {:.4f} {:.4f} {:.4f}", left / scale, top / scale, width / scale, height / scale));
    Bitmap bitmap = load_at_size(std::move(text), nearest_pixel(width), nearest_pixel(height));
    bitmap.offset = {nearest_pixel(left), nearest_pixel(top)};
    return bitmap;
}

} // namespace pegs::platform
