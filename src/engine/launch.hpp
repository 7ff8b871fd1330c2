#pragma once

#include "engine/dice_cup.hpp"
#include "engine/game_kind.hpp"
#include "engine/setup.hpp"
#include "engine/speed.hpp"

namespace pegs {

template <class Game>
using MaybeSetup = std::optional<Setup<Game>>;

/// What the command line asks of the games in the window.
struct Launch {
    /// Starts at once, by its entry in `setups` or else by the defaults.
    std::optional<GameKind> game;
    /// The defaults and the flags, for each game that a flag was about. With no `game`, they stand in for
    /// the players and rules last chosen.
    PerGame<MaybeSetup> setups;
    DiceCup cup;
    std::optional<Speed> speed;
    bool fullscreen = false;
};

} // namespace pegs
