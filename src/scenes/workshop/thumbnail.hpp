#pragma once

#include "scenes/snakes/board_view.hpp"

namespace pegs::scenes {

/// A small picture of a board. Its snakes are not routed until it is first shown.
class Thumbnail {
public:
    void put(ui::Page& page, ui::Rect box, const snakes::Board& board);

private:
    snakes::Rules drawn_;
    std::optional<BoardView> view_;
};

} // namespace pegs::scenes
