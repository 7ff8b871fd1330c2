#pragma once

#include "engine/game_info.hpp"

#include <algorithm>

namespace pegs {

class GameText;
class GameView;
struct GameFlags;
struct ViewKit;

/// A whole game: what the engine, the text program and the window need of it.
struct GameModule {
    const GameInfo* info;
    std::unique_ptr<GameText> (*text)(GameFlags& given);
    std::unique_ptr<GameView> (*view)(const ViewKit& kit);
};

using GameModules = std::vector<GameModule>;

inline Games games_of(const GameModules& modules) {
    return mapped(modules, &GameModule::info);
}

} // namespace pegs
