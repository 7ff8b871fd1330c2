#include "scenes/workshop/thumbnail.hpp"

namespace pegs::scenes {

void Thumbnail::put(ui::Page& page, ui::Rect box, const snakes::Board& board) {
    if (!view_ || drawn_.board != board) {
        drawn_.board = board;
        view_.emplace(drawn_);
    }
    const ui::Size size = view_->size();
    const double scale = std::min(box.w / size.w, box.h / size.h);
    view_->place(box.centred(size.w * scale, size.h * scale));
    view_->put_board(page);
}

} // namespace pegs::scenes
