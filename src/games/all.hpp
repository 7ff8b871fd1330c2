#pragma once

#include "games/elimination/module.hpp"
#include "games/snakes/module.hpp"

namespace pegs {

/// The games in the box, in the order that they are shown.
inline GameModules all_games() {
    return {
        snakes::game_module(),
        elimination::game_module(),
    };
}

} // namespace pegs
