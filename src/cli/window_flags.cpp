#include "cli/programs.hpp"

#include "cli/shared_flags.hpp"
#include "console/command_line.hpp"

#include <algorithm>

namespace pegs {
namespace {

constexpr int least_shorter_side = 360;
constexpr int least_longer_side = 640;
constexpr int longest_side = 8192;

void read_size(std::string_view text, WindowFlags& window) {
    const auto sides = split(text, "xX");
    window.width = parse_whole<int>(trimmed(sides.front())).value_or(0);
    window.height = parse_whole<int>(trimmed(sides.back())).value_or(0);
    window.sized = true;
    const auto [shorter, longer] = std::minmax(window.width, window.height);
    if (sides.size() != 2 || shorter < least_shorter_side || longer < least_longer_side ||
        longer > longest_side) {
        throw BadValue(tr("Give a width and a height from {0}x{1} or {1}x{0} to {2}x{2}.", least_longer_side,
                          least_shorter_side, longest_side));
    }
}

std::vector<Flag> display_flags(WindowFlags& window) {
    return {
        {"--size", "WxH",
         tr("The window's size, from {0}x{1} or {1}x{0} (default: as it was left, or {2}x{3})",
            least_longer_side, least_shorter_side, window.width, window.height),
         [&window](std::string_view text) { read_size(text, window); }},
        switch_flag("--fullscreen", tr("Fill the screen"), window.launch.fullscreen),
        {"--speed", "slow|normal|fast|instant", tr("How quickly moves play out"),
         [&window](std::string_view text) {
             window.launch.speed =
                 static_cast<Speed>(read_choice(text, {speed_ids.begin(), speed_ids.end()}));
         }},
        switch_flag("--trace", tr("Print what happens, a JSON object to a line"), window.trace),
    };
}

void fill_launch(const SharedFlags& shared, WindowFlags& window) {
    Progress progress;
    for (const auto& text : shared.texts()) {
        text->prepare(Use::window, progress);
    }
    const GameFlags& given = shared.given();
    window.launch.game = given.game;
    window.launch.setups = given.setups;
    window.launch.cup = given.cup();
    window.launch.warnings = given.warnings;
    window.data_dir = given.data_root();
}

} // namespace

Command window_command(SharedFlags& shared, WindowFlags& window) {
    return {
        .name = "pegs-and-ladders",
        .help = tr("{0}, in a window.", shared.titles()),
        .flags = together({{shared.game_argument(tr("Start this game at once, without the menu"), false)},
                           shared.flags(Seat::most_in_window),
                           display_flags(window)}),
        .run = [&] { fill_launch(shared, window); },
    };
}

std::variant<WindowFlags, int> parse_window_flags(const GameModules& modules, int argc, char** argv) {
    WindowFlags window;
    SharedFlags shared(modules);
    if (const auto status = obey(window_command(shared, window), argc, argv)) {
        return *status;
    }
    return window;
}

} // namespace pegs
