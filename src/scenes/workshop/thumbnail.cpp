#include "scenes/workshop/thumbnail.hpp"

namespace pegs::scenes {

void Thumbnail::put(ui::Page& page, ui::Rect box, const snakes::Board& board) {
    if (!view_ || drawn_.board != board) {
        drawn_.board = board;
        view_.emplace(drawn_);
    }
    view_->place(box.fitted(view_->size()));
    view_->put_board(page);
}

} // namespace pegs::scenes
