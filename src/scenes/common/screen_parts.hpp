#pragma once

#include "ui/page.hpp"

namespace pegs::scenes {

/// The room for a heading and one large card.
ui::Rect wide_room(const ui::Page& page);

/// The question mark in a heading.
void put_help_button(ui::Page& page, ui::Rect box, std::function<void()> press);

} // namespace pegs::scenes
