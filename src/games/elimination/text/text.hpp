#pragma once

#include "console/game_text.hpp"

namespace pegs::elimination {

std::unique_ptr<GameText> as_text(GameFlags& given);

} // namespace pegs::elimination
