#pragma once

#include "match/dice_cup.hpp"
#include "match/game_kind.hpp"
#include "match/speed.hpp"

#include <optional>
#include <variant>

namespace pegs::cli {

/// What the command line asks of the window. Whatever it leaves out is empty or at its default.
struct WindowFlags {
    using Game = GameKind;

    std::optional<Game> game;
    std::optional<int> players;
    DiceCup cup;
    int width = 1280;
    int height = 720;
    bool fullscreen = false;
    std::optional<Speed> speed;
    bool trace = false;
};

/// The flags, or the status to exit with once the help, the version or a mistake has been printed.
std::variant<WindowFlags, int> parse_window_flags(int argc, char** argv);

} // namespace pegs::cli
