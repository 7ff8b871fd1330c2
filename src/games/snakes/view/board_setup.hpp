#pragma once

#include "games/snakes/view/board_view.hpp"
#include "games/snakes/view/library.hpp"

namespace pegs::snakes {

/// A small picture of a setup's board.
class BoardPreview : public SetupPart {
public:
    void put_preview(ui::Page& page, Rect room, const Setup& setup) override;

private:
    std::optional<Rules> drawn_;
    std::optional<BoardView> view_;
};

/// That picture, and the Board tab of Players & rules.
std::unique_ptr<SetupPart> board_setup(ui::Stage& stage, const BoardLibrary& library);

} // namespace pegs::snakes
