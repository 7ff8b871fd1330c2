#pragma once

#include "engine/match.hpp"

#include <array>

namespace pegs {

/// How quickly moves play out on screen.
enum class Speed { slow, normal, fast, instant };

/// As `--speed` and the settings file spell them.
constexpr std::array<std::string_view, 4> speed_ids{"slow", "normal", "fast", "instant"};

/// What the command line asks of the games in the window.
struct Launch {
    /// Starts at once, by its entry in `setups` or else by the defaults.
    const GameInfo* game = nullptr;
    /// The defaults and the flags, for each game that a flag was about. With no `game`, they stand in for
    /// the players and rules last chosen.
    Setups setups;
    DiceCup cup;
    std::optional<Speed> speed;
    bool fullscreen = false;
};

} // namespace pegs
