#include "platform/sdl/assets.hpp"

#include "base/files.hpp"
#include "platform/sdl/configured.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

namespace pegs::platform {
namespace {

/// Gives the outermost element an attribute, in place of any that it has by that name.
void set_root_attribute(std::string& svg, const std::string& name, const std::string& value) {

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
        made(SDL_RWFromConstMem(svg.data(), count_of(svg)), "read a picture"));
    return Bitmap(made(IMG_LoadSVG_RW(text.get()), "draw a picture"));
}

std::string read_asset(const std::filesystem::path& file) {
    constexpr std::size_t largest = 16U << 20U;
    std::string svg = read_ordinary_file(file, largest);
    if (svg.find("</svg>", svg.find("<svg")) == std::string::npos) {
        throw FileError(to_text(file) + ": it is not a whole SVG picture");
    }
    return svg;
}

} // namespace

Assets::Assets(const std::filesystem::path& folder) {
    for (const char* name : configured::asset_names) {
        texts_[name] = read_asset(folder / name);
    }
}

Bitmap Assets::draw(const std::string& name, int width, int height) const {
    const auto found = texts_.find(name);
    if (found == texts_.end()) {
        throw std::runtime_error("there is no asset called " + name);
    }
    return load_at_size(found->second, width, height);
}

std::future<Bitmap> Assets::start(const std::string& name, int width, int height) const {
    if (auto early = early_.extract(name);
        early && early.mapped().width == width && early.mapped().height == height) {
        return std::move(early.mapped().bitmap);
    }
    return start_drawing(1.0 * width * height,
                         [this, name, width, height] { return draw(name, width, height); });
}

void Assets::draw_ahead(const std::string& name, int width, int height) {
    Early early{width, height, start(name, width, height)};
    early_.emplace(name, std::move(early));
}

std::filesystem::path find_assets() {
    const Handle<char, SDL_free> base(made(SDL_GetBasePath(), "find the program's folder"));
    const auto from_base = [&](const char* folder) {
        return (to_path(base.get()) / folder).lexically_normal();
    };
    for (const char* folder : configured::asset_folders) {
        if (std::filesystem::is_directory(from_base(folder))) {
            return from_base(folder);
        }
    }
    throw std::runtime_error("cannot find the assets: there is no folder " +
                             to_text(from_base(configured::asset_folders.front())));
}

} // namespace pegs::platform
