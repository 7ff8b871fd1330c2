#pragma once

#include "engine/game_module.hpp"

#include <filesystem>
#include <variant>

namespace pegs {

class SharedFlags;
struct Command;

/// What the command line asks of the window. Whatever it leaves out is empty or at its default.
struct WindowFlags {
    Launch launch;
    std::filesystem::path data_dir;
    int width = 1280;
    int height = 720;
    bool sized = false; ///< The size was asked for.
    bool trace = false;
};

/// Each program's table of flags and commands, whose readers fill in what it is given here.
Command window_command(SharedFlags& shared, WindowFlags& window);
Command text_command(SharedFlags& shared);

/// The flags, or the status to exit with once the help, the version or a mistake has been printed.
std::variant<WindowFlags, int> parse_window_flags(const GameModules& modules, int argc, char** argv);

/// The same flags from the part of a link after "#", which names no file or folder. Throws
/// an exception that gives the reason. `window.trace` is set even then.
void read_link(const GameModules& modules, std::string_view fragment, WindowFlags& window);

/// The same for a link that was pasted or given to `--link`, whole or from "#" on. It must name a game.
void take_link(SharedFlags& shared, WindowFlags& window, std::string_view link);
Launch launch_by_link(const GameModules& modules, std::string_view link);

/// Plays, replays and works out the games at the terminal. Returns the status to exit with.
int run_text_program(const GameModules& modules, int argc, const char* const* argv);

} // namespace pegs
