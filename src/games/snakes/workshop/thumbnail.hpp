#pragma once

#include "games/snakes/view/board_view.hpp"

namespace pegs::snakes {

/// A small picture of a board. Its snakes are not routed until it is first shown.
class Thumbnail {
public:
    void put(ui::Page& page, Rect box, const Board& board);

private:
    Rules drawn_;
    std::optional<BoardView> view_;
};

} // namespace pegs::snakes
