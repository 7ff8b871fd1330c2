#include "platform/sdl/assets.hpp"

#include "platform/sdl/configured.hpp"
#include "platform/sdl/svg.hpp"

#include <fstream>
#include <sstream>

namespace pegs::platform {
namespace {

std::string read_asset(const std::filesystem::path& file) {
    try {
        if (!std::filesystem::is_regular_file(file)) {
            throw std::runtime_error("it is missing");
        }
        const std::ifstream stream(file, std::ios::binary);
        if (!stream) {
            throw std::system_error(errno, std::generic_category());
        }
        std::ostringstream text;
        text << stream.rdbuf();
        check_svg(text.str());
        return text.str();
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("cannot load the asset " + file.string() + ": " + error.what());
    }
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
    return draw_svg(found->second, width, height);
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
        return (std::filesystem::path(base.get()) / folder).lexically_normal();
    };
    for (const char* folder : configured::asset_folders) {
        if (std::filesystem::is_directory(from_base(folder))) {
            return from_base(folder);
        }
    }
    throw std::runtime_error("cannot find the assets: there is no folder " +
                             from_base(configured::asset_folders.front()).string());
}

} // namespace pegs::platform
