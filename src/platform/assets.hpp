#pragma once

#include "platform/bitmap.hpp"

#include <filesystem>
#include <map>

namespace pegs::platform {

/// The SVG files that come with the game.
class Assets {
public:
    /// Reads them all now, so that a missing or broken one is reported before there is a window.
    explicit Assets(const std::filesystem::path& folder);

    Bitmap draw(const std::string& name, int width, int height) const;

private:
    std::map<std::string, std::string> texts_;
};

/// Where the running program's assets are, whatever the working folder.
std::filesystem::path find_assets();

} // namespace pegs::platform
