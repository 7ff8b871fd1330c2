#include "platform/sdl/svg.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

namespace pegs::platform {
namespace {

/// Gives the outermost element an attribute, in place of any that it has by that name.
void set_root_attribute(std::string& svg, const std::string& name, const std::string& value) {
    check_svg(svg);
    const std::size_t start = svg.find("<svg");
    const std::size_t end = svg.find('>', start);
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

void check_svg(std::string_view svg) {
    if (svg.find("</svg>", svg.find("<svg")) == std::string_view::npos) {
        throw std::runtime_error("it is not a whole SVG picture");
    }
}

Bitmap draw_svg(std::string_view svg, int width, int height) {
    return load_at_size(std::string(svg), width, height);
}

Bitmap draw_svg(std::string_view svg, Rect part, int width, int height) {
    std::string text(svg);
    set_root_attribute(text, "viewBox",
                       fmt::format("{:.4f} {:.4f} {:.4f} {:.4f}", part.x, part.y, part.w, part.h));
    return load_at_size(std::move(text), width, height);
}

} // namespace pegs::platform
