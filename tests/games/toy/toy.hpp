#pragma once

#include "games/all.hpp"

namespace pegs::toy {

GameModule game_module();

inline GameModules all_games_and_the_toy() {
    GameModules games = all_games();
    games.push_back(toy::game_module());
    return games;
}

} // namespace pegs::toy
