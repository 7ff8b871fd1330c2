#pragma once

#include "platform/sdl/bitmap.hpp"

#include <filesystem>
#include <map>

namespace pegs::platform {

/// The SVG files that come with the game.
class Assets {
public:
    /// Reads them all now, so that a missing or broken one is reported before there is a window.
    explicit Assets(const std::filesystem::path& folder);

    Bitmap draw(const std::string& name, int width, int height) const;
    /// Draws on another thread, if that is worth it.
    std::future<Bitmap> start(const std::string& name, int width, int height) const;
    /// Starts now on what the next `start` of that name is likely to ask for.
    void draw_ahead(const std::string& name, int width, int height);

private:
    struct Early {
        int width = 0;
        int height = 0;
        std::future<Bitmap> bitmap;
    };

    std::map<std::string, std::string> texts_;
    mutable std::map<std::string, Early> early_;
};

/// Where the running program's assets are, whatever the working folder.
std::filesystem::path find_assets();

} // namespace pegs::platform
