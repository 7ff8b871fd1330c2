#pragma once

#include "rules/snakes/board.hpp"

namespace pegs::snakes {

Board classic_board();

} // namespace pegs::snakes
