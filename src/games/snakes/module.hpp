#pragma once

#include "engine/game_module.hpp"

namespace pegs::snakes {

GameModule game_module();

} // namespace pegs::snakes
