#pragma once

#include "games/snakes/view/board_view.hpp"
#include "table/parts.hpp"

namespace pegs::snakes {

/// Chooses the size and the columns of an empty board.
class BlankTab {
public:
    ui::Block block(const std::function<void(const Board&)>& pick);

private:
    ui::Block sizes();
    ui::Block steppers();
    /// Nothing to press if the window could not show such a board.
    std::function<void()> resize_to(int squares, int columns);

    Board board_{"", 100, 10, {}};
    Thumbnail thumbnail_;
};

} // namespace pegs::snakes
