#include "platform/sdl/events.hpp"

#include <charconv>
#include <sstream>
#include <string_view>

namespace pegs::platform {
namespace {

std::string percent_decoded(std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
        const std::string_view digits = text.substr(1, 2);
        unsigned char byte = 0;
        const bool escaped =
            text.front() == '%' &&
            std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr - digits.data() ==
                2 &&
            byte != 0;
        bytes += escaped ? static_cast<char>(byte) : text.front();
        text.remove_prefix(escaped ? 3 : 1);
    }
    return bytes;
}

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
