#pragma once

#include "ui/page.hpp"

namespace pegs {

/// The room for a heading and one large card.
Rect wide_room(const ui::Page& page);

/// The question mark in a heading.
void put_help_button(ui::Page& page, Rect box, std::function<void()> press);

} // namespace pegs
