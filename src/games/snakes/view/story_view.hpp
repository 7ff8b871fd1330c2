#pragma once

#include "ui/page.hpp"

namespace pegs::snakes {

/// What the card says about one player's move.
struct Story {
    int token = 0;
    std::string line;
    std::vector<std::string> sequels;
};

/// Cuts a name short, so that a sentence `width` wide still has room for its other words.
std::string name_for_sentence(const ui::Page& page, std::string name, double width);

void put_story(ui::Page& page, Rect box, const Story& story);

/// The winner leaps beside the trophy, in the dice tray.
void put_victory(ui::Page& page, Rect tray, const Story& story, ui::Tween celebration);

} // namespace pegs::snakes
