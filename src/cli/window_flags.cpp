#include "cli/window_flags.hpp"

#include "cli/flag_values.hpp"
#include "cli/playable.hpp"
#include "cli/table_flags.hpp"
#include "storage/data_folder.hpp"
#include "words/strings.hpp"
#include "words/translate.hpp"

namespace pegs::cli {
namespace {

constexpr int least_width = 800;
constexpr int least_height = 600;
constexpr int longest_side = 8192;

void read_size(std::string_view text, WindowFlags& window) {
    const auto sides = words::split(text, "xX");
    window.width = words::parse_whole<int>(sides.front()).value_or(0);
    window.height = words::parse_whole<int>(sides.back()).value_or(0);
    if (sides.size() != 2 || window.width < least_width || window.height < least_height ||
        window.width > longest_side || window.height > longest_side) {
        throw BadValue(words::tr("Give a width and a height from {0}x{1} to {2}x{2}.", least_width,
                                 least_height, longest_side));
    }
}

std::vector<Flag> display_flags(WindowFlags& window) {
    return {
        {"--size", "WxH",
         words::tr("The window's size, from {0}x{1} (default {2}x{3})", least_width, least_height,
                   window.width, window.height),
         [&window](std::string_view text) { read_size(text, window); }},
        switch_flag("--fullscreen", words::tr("Fill the screen"), window.launch.fullscreen),
        {"--speed", "slow|normal|fast|instant", words::tr("How quickly moves play out"),
         [&window](std::string_view text) {
             window.launch.speed =
                 static_cast<Speed>(read_choice(text, {speed_ids.begin(), speed_ids.end()}));
         }},
        switch_flag("--trace", words::tr("Print what happens, a JSON object to a line"), window.trace),
    };
}

void fill_launch(Table& table, WindowFlags& window) {
    fetch_board(table);
    if (const int squares = table.setup<snakes::Game>().rules.board.squares();
        squares > storage::most_squares_in_window) {
        throw std::runtime_error(
            words::tr("{0}: the board has {1} squares, and the window draws up to {2}. It can be played as "
                      "text with pegs-and-ladders-cli.",
                      table.board.value_or(""), squares, storage::most_squares_in_window));
    }
    require_no_obstacle(table);
    window.launch.game = table.game;
    window.launch.setups = table.setups;
    window.launch.cup = table.cup();
    window.data_dir = table.data_root();
}

} // namespace

std::variant<WindowFlags, int> parse_window_flags(int argc, char** argv) {
    WindowFlags window;
    Table table;
    const Command program{
        .name = "pegs-and-ladders",
        .help = words::tr("Snakes and Ladders and Elimination, in a window."),
        .flags =
            together({{game_argument(table, words::tr("Start this game at once, without the menu"), false)},
                      table_flags(table, Seat::most_in_window),
                      display_flags(window)}),
        .run = [&] { fill_launch(table, window); },
    };
    if (const auto status = obey(program, argc, argv)) {
        return *status;
    }
    return window;
}

} // namespace pegs::cli
