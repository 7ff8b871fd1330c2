#pragma once

#include "console/game_text.hpp"

namespace pegs::snakes {

std::unique_ptr<GameText> as_text(GameFlags& given);

} // namespace pegs::snakes
