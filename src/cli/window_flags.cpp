#include "cli/window_flags.hpp"

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "cli/shared_flags.hpp"
#include "console/flag_values.hpp"
#include "games/snakes/text/playable.hpp"
#include "store/data_folder.hpp"

namespace pegs {
namespace {

constexpr int least_width = 800;
constexpr int least_height = 600;
constexpr int longest_side = 8192;

void read_size(std::string_view text, WindowFlags& window) {
    const auto sides = split(text, "xX");
    window.width = parse_whole<int>(sides.front()).value_or(0);
    window.height = parse_whole<int>(sides.back()).value_or(0);
    if (sides.size() != 2 || window.width < least_width || window.height < least_height ||
        window.width > longest_side || window.height > longest_side) {
        throw BadValue(tr("Give a width and a height from {0}x{1} to {2}x{2}.", least_width, least_height,
                          longest_side));
    }
}

std::vector<Flag> display_flags(WindowFlags& window) {
    return {
        {"--size", "WxH",
         tr("The window's size, from {0}x{1} (default {2}x{3})", least_width, least_height, window.width,
            window.height),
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

void fill_launch(GameFlags& given, WindowFlags& window) {
    fetch_board(given);
    if (const int squares = given.setup<snakes::Game>().rules.board.squares();
        squares > store::most_squares_in_window) {
        throw std::runtime_error(
            tr("{0}: the board has {1} squares, and the window draws up to {2}. It can be played as "
               "text with pegs-and-ladders-cli.",
               given.board.value_or(""), squares, store::most_squares_in_window));
    }
    snakes::require_no_obstacle(given);
    window.launch.game = given.game;
    window.launch.setups = given.setups;
    window.launch.cup = given.cup();
    window.data_dir = given.data_root();
}

} // namespace

std::variant<WindowFlags, int> parse_window_flags(int argc, char** argv) {
    WindowFlags window;
    GameFlags given;
    const Command program{
        .name = "pegs-and-ladders",
        .help = tr("Snakes and Ladders and Elimination, in a window."),
        .flags = together({{game_argument(given, tr("Start this game at once, without the menu"), false)},
                           shared_flags(given, Seat::most_in_window),
                           display_flags(window)}),
        .run = [&] { fill_launch(given, window); },
    };
    if (const auto status = obey(program, argc, argv)) {
        return *status;
    }
    return window;
}

} // namespace pegs
