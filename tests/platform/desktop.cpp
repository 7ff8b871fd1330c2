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

std::string in_digits(double length) {
    return std::to_string(std::lround(length));
}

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

std::string Screenshot::as_ppm() const {
    constexpr std::size_t width_field = 4;
    const std::size_t width = header_field(width_field);
    const std::size_t height = header_field(width_field + 1);
    const std::size_t pixel = header_field(bits_per_pixel_field) / 8;
    const std::string_view bytes = pixels();
    std::string file = "P6\n" + std::to_string(width) + ' ' + std::to_string(height) + "\n255\n";
    for (std::size_t at = 0; at < width * height; ++at) {
        file += bytes.substr(at / width * header_field(bytes_per_line_field) + at % width * pixel, 3);
    }
    return file;
}

double Screenshot::share_unlike(const Screenshot& other) const {
    const std::string own = colours();
    const std::string others = other.colours();
    double count = 0;
    for (std::size_t index = 0; index < own.size(); ++index) {
        const int gap = static_cast<unsigned char>(own[index]) - static_cast<unsigned char>(others.at(index));
        count += std::abs(gap) > colour_tolerance ? 1 : 0;
    }
    return count / count_of(own);
}

Desktop::Desktop(const Kind& kind)
    : server_({{"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
                in_digits(kind.size.w) + 'x' + in_digits(kind.size.h) + "x24"}}) {
    const std::optional<std::string> number = server_.read_line();
    if (!number) {
        throw std::runtime_error("Xvfb did not start: " + server_.errors());
    }
    display_ = ':' + *number;
    if (!kind.layout.empty()) {
        output_of({"setxkbmap", kind.layout});
    }
    if (kind.window_manager &&
        !manager_.emplace(command({"openbox", "--sm-disable", "--startup", "echo ready"})).read_line()) {
        throw std::runtime_error("Openbox did not start: " + manager_->errors());
    }
    if (kind.wayland_scale > 0) {
        start_weston(kind);
    }
}

void Desktop::start_weston(const Kind& kind) {
    // Weston starts its pointer in the corner, and follows only how far the real one moves.
    xdotool({"mousemove", "0", "0"});
    wayland_ = true;
    Child& weston = manager_.emplace(
        command({"weston", "--no-config", "--backend=x11-backend.so", "--shell=kiosk-shell.so",
                 "--use-pixman", "--socket=wayland", "--scale=" + in_digits(kind.wayland_scale),
                 "--width=" + in_digits(kind.size.w / kind.wayland_scale),
                 "--height=" + in_digits(kind.size.h / kind.wayland_scale)}));
    // It loads its shell once it is listening.
    if (!weston.wait_for_error("/kiosk-shell.so")) {
        throw std::runtime_error("Weston did not start: " + weston.errors());
    }
}

Command Desktop::command(Arguments arguments) const {
    Command command = without_display(std::move(arguments));
    command.environment["DISPLAY"] = display_;
    command.environment["XDG_DATA_HOME"] = data_home_.path().string();
    command.environment["XDG_CACHE_HOME"] = data_home_.path().string();
    if (wayland_) {
        command.environment["XDG_RUNTIME_DIR"] = data_home_.path().string();
        command.environment["WAYLAND_DISPLAY"] = "wayland";
    } else {
        command.environment["SDL_RENDER_DRIVER"] = "software";
    }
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
