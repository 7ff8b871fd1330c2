#pragma once

#include "games/snakes/boards/line.hpp"

namespace pegs::snakes {

/// The board as `Board::text` prints it: "| 1 | 2 | 3 | 4+14 ...".
class PrintedBoard {
public:
    /// False if the line is not one of its rows. Throws `Flaw`.
    bool read_row(const Line& line, BoardBuilder& builder);
    bool has_begun() const { return squares_ > 0; }
    /// The last square printed is the size.
    void finish(BoardBuilder& builder) const;

private:
    int squares_ = 0;
    int last_line_ = 0;
};

} // namespace pegs::snakes
