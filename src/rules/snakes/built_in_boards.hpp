#pragma once

#include "rules/snakes/board.hpp"

#include <optional>
#include <string_view>

namespace pegs::snakes {

const Board& classic_board();
/// The Milton Bradley layout.
const Board& chutes_board();
/// 30 squares, for small children.
const Board& quick_board();
const Board& medium_board();

/// A board that comes with the game, and its name on the command line.
struct BuiltInBoard {
    std::string_view id;
    Board board;
};

const std::vector<BuiltInBoard>& built_in_boards();
std::optional<Board> built_in_board(std::string_view id);

} // namespace pegs::snakes
