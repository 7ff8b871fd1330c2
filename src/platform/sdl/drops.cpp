#include "platform/sdl/events.hpp"

#include "base/text.hpp"

#include <sstream>
#include <string_view>

namespace pegs::platform {
namespace {

/// RFC 8089 has three ways to name a file on this machine.
std::optional<std::string> local_path(const std::string& address) {
    for (const std::string_view start : {"file://localhost/", "file:///", "file:/"}) {
        if (SDL_strncasecmp(address.c_str(), start.data(), start.size()) == 0 &&
            address[start.size()] != '/') {
            return '/' + percent_decoded(std::string_view(address).substr(start.size()));
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<ui::Input> drop_input(const SDL_DropEvent& event) {
    const std::string text = take_text(event.file);
    if (event.type == SDL_DROPFILE) {
        return ui::FileDropped{text};
    }
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (const std::optional<std::string> path = local_path(line.substr(0, line.find('\r')))) {
            return ui::FileDropped{*path};
        }
    }
    return std::nullopt;
}

} // namespace pegs::platform
