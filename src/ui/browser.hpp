#pragma once

#include <functional>
#include <string>

namespace pegs::ui {

/// What a web browser does itself, where on a desktop the game has its own screens or folders.
struct Browser {
    /// The file arrives as if it had been dropped.
    std::function<void()> pick_file;
    std::function<void(const std::string& name, const std::string& bytes)> download;
    /// The pages are parted by form feeds.
    std::function<void(const std::string& svg)> print;
    bool fills_screen = true; ///< An iPhone's cannot.
};

} // namespace pegs::ui
