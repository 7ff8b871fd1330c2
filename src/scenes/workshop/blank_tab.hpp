#pragma once

#include "scenes/workshop/thumbnail.hpp"

namespace pegs::scenes {

/// Chooses the size and the columns of an empty board.
class BlankTab {
public:
    void put(ui::Page& page, ui::Rect room, const std::function<void(const snakes::Board&)>& pick);

private:
    void put_sizes(ui::Page& page, ui::Rect box);
    void put_steppers(ui::Page& page, ui::Rect room);
    /// Nothing to press if the window could not show such a board.
    std::function<void()> resize_to(int squares, int columns);

    snakes::Board board_{"", 100, 10, {}};
    Thumbnail thumbnail_;
};

} // namespace pegs::scenes
