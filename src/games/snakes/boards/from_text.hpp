#pragma once

#include "games/snakes/boards/board_builder.hpp"

namespace pegs::snakes {

/// Reads a typed list, a spreadsheet's export or a printed board. Throws `Flaw`.
BoardBuilder read_text_board(std::string_view text);

} // namespace pegs::snakes
