#pragma once

#include "table/game_view.hpp"

namespace pegs {

/// What a link is to open.
struct Sharing {
    Setup setup;
    DiceCup cup;
    std::string title;
    LinkParts more;
};

/// Shows the link and its QR code. With no `page_address`, that is only the part from "#" on.
void open_share(ui::Stage& stage, const GameView& view, Sharing sharing, const std::string& page_address);

/// Asks for a link, for those who have no keys to paste with.
void open_link_dialog(ui::Stage& stage, std::function<void(const std::string&)> open);

} // namespace pegs
