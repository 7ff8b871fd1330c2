#pragma once

#include "rules/snakes/board.hpp"

#include <cmath>

namespace pegs::snakes {

constexpr int board_format = 1;
constexpr std::size_t largest_board_file = 1U << 20U;
constexpr std::size_t longest_board_name = 60;

/// A board, and a sentence on each line or key of its file that was not understood.
struct BoardReading {
    Board board;
    std::vector<std::string> warnings;
};

/// Near the square root, and with a full last row if a count close by gives one.
inline int fitting_columns(int squares) {
    const int root = static_cast<int>(std::ceil(std::sqrt(std::max(squares, 1))));
    for (int columns = root; columns <= root + root / 4; ++columns) {
        if (squares % columns == 0) {
            return columns;
        }
    }
    return root;
}

} // namespace pegs::snakes
