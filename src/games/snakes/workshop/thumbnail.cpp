#include "games/snakes/workshop/thumbnail.hpp"

namespace pegs::snakes {

void Thumbnail::put(ui::Page& page, Rect box, const Board& board) {
    if (!view_ || drawn_.board != board) {
        drawn_.board = board;
        view_.emplace(drawn_);
    }
    view_->place(box.fitted(view_->size()));
    view_->put_board(page);
}

} // namespace pegs::snakes
