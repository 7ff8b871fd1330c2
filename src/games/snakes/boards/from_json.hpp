#pragma once

#include "base/json.hpp"
#include "games/snakes/boards/board_builder.hpp"

namespace pegs::snakes {

constexpr int board_format = 1;

/// Reads every shape of JSON board. Throws `Flaw`.
BoardBuilder read_json_board(const JsonNode& root);

} // namespace pegs::snakes
