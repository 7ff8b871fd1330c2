#include "platform/desktop.hpp"

#include "base/lists.hpp"

namespace pegs::test {
namespace {

// An xwd dump is a header of big-endian 32-bit fields, a colour table, then blue, green and red bytes.
constexpr std::size_t header_size_field = 0;
constexpr std::size_t bits_per_pixel_field = 11;
constexpr std::size_t bytes_per_line_field = 12;
constexpr std::size_t colour_count_field = 19;
constexpr std::size_t bytes_per_colour = 12;

constexpr int colour_tolerance = 36;

} // namespace

std::size_t Screenshot::header_field(std::size_t index) const {
    std::size_t value = 0;
    for (const char byte : dump_.substr(index * 4, 4)) {
        value = value << 8U | static_cast<unsigned char>(byte);
    }
    return value;
}

std::string_view Screenshot::pixels() const {
    return std::string_view(dump_).substr(header_field(header_size_field) +
                                          header_field(colour_count_field) * bytes_per_colour);
}

std::string Screenshot::colours() const {
    const std::string_view bytes = pixels();
    const std::size_t pixel = header_field(bits_per_pixel_field) / 8;
    std::string colours;
    for (std::size_t offset = 0; offset < bytes.size(); offset += pixel) {
        colours += bytes.substr(offset, 3);
    }
    return colours;
}

double Screenshot::share(Rect box, Colour colour) const {
    const std::string_view bytes = pixels();
    const std::size_t line = header_field(bytes_per_line_field);
    const std::size_t pixel = header_field(bits_per_pixel_field) / 8;
    const auto is_close = [&](long x, long y, unsigned channel) {
        const int level =
            static_cast<unsigned char>(bytes.at(to_size(y) * line + to_size(x) * pixel + channel));
        return std::abs(level - static_cast<int>(colour.rgb >> 8 * channel & 0xFFU)) <= colour_tolerance;
    };
    int count = 0;
    for (long y = std::lround(box.y); y < std::lround(box.bottom()); ++y) {
        for (long x = std::lround(box.x); x < std::lround(box.right()); ++x) {
            count += is_close(x, y, 0) && is_close(x, y, 1) && is_close(x, y, 2) ? 1 : 0;
        }
    }
    return count / (box.w * box.h);
}

Desktop::Desktop()
    : server_(
          {{"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
            std::to_string(std::lround(screen.w)) + 'x' + std::to_string(std::lround(screen.h)) + "x24"}}) {
    const std::optional<std::string> number = server_.read_line();
    if (!number) {
        throw std::runtime_error("Xvfb did not start: " + server_.errors());
    }
    display_ = ':' + *number;
}

Command Desktop::command(Arguments arguments) const {
    Command command = without_display(std::move(arguments));
    command.environment["DISPLAY"] = display_;
    command.environment["XDG_DATA_HOME"] = data_home_.path().string();
    command.environment["SDL_RENDER_DRIVER"] = "software";
    return command;
}

void Desktop::xdotool(Arguments arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    output_of(std::move(arguments));
}

Screenshot Desktop::screenshot() const {
    return Screenshot(output_of({"xwd", "-root", "-silent"}));
}

std::string Desktop::output_of(Arguments arguments) const {
    const std::string program = arguments.front();
    const Outcome outcome = run(command(std::move(arguments)));
    if (outcome.status != 0) {
        throw std::runtime_error(program + " failed: " + outcome.err);
    }
    return outcome.out;
}

Command without_display(Arguments arguments) {
    Command command{std::move(arguments)};
    for (const char* name :
         {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XMODIFIERS", "SDL_VIDEODRIVER"}) {
        command.environment[name] = std::nullopt;
    }
    command.environment["DBUS_SESSION_BUS_ADDRESS"] = "disabled:";
    command.environment["SDL_AUDIODRIVER"] = "dummy";
    return command;
}

} // namespace pegs::test
