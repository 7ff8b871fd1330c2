#pragma once

#include "ui/page.hpp"

namespace pegs::ui {

/// One line of typing. The scene keeps only the text: the cursor lives with the stage's focus.
struct Field {
    std::string id;
    std::string label;
    Rect box;
    std::string text;
    std::string placeholder;
    int longest = 40; ///< In characters.
    std::function<void(std::string)> changed;
    std::function<void()> entered; ///< What Enter does. Without it, Enter moves the focus on.
    bool preferred = false; ///< It is the whole of its dialog: typing replaces its text, with no click first.
};

void text_field(Page& page, const Field& field);

} // namespace pegs::ui
