#include "cli/window_flags.hpp"

#include "cli/flag_values.hpp"
#include "cli/table_flags.hpp"
#include "words/translate.hpp"

namespace pegs::cli {
namespace {

constexpr int most_players_in_window = 8;
constexpr int least_width = 800;
constexpr int least_height = 600;
constexpr int longest_side = 8192;

void read_size(std::string_view text, WindowFlags& window) {
    const auto sides = split(text, "xX");
    window.width = parse_whole<int>(sides.front()).value_or(0);
    window.height = parse_whole<int>(sides.back()).value_or(0);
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
        switch_flag("--fullscreen", words::tr("Fill the screen"), window.fullscreen),
        {"--speed", "slow|normal|fast|instant", words::tr("How quickly moves play out"),
         [&window](std::string_view text) {
             window.speed = static_cast<Speed>(read_choice(text, {"slow", "normal", "fast", "instant"}));
         }},
        switch_flag("--trace", words::tr("Print what happens, a JSON object to a line"), window.trace),
    };
}

} // namespace

std::variant<WindowFlags, int> parse_window_flags(int argc, char** argv) {
    WindowFlags window;
    Table table;
    Command program{
        .name = "pegs-and-ladders",
        .help = words::tr("Snakes and Ladders and Elimination, in a window."),
        .flags = {game_argument(table, words::tr("Start this game at once, without the menu"), false)},
    };
    for (const auto& group : {table_flags(table, most_players_in_window), display_flags(window)}) {
        program.flags.insert(program.flags.end(), group.begin(), group.end());
    }
    if (const auto status = obey(program, argc, argv)) {
        return *status;
    }
    window.game = table.game;
    window.players = table.players;
    window.cup = table.cup();
    return window;
}

} // namespace pegs::cli
