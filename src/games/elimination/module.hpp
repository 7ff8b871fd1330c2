#pragma once

#include "engine/game_module.hpp"

namespace pegs::elimination {

GameModule game_module();

} // namespace pegs::elimination
