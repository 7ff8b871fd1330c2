#pragma once

#include "ui/page.hpp"

#include <span>

namespace pegs::ui {

/// Each of these finds an enabled control, or returns null.
const Control* find_enabled(std::span<const Control> controls, std::string_view id);
const Control* control_at(std::span<const Control> controls, Point at);
const Control* control_under_finger(std::span<const Control> controls, Point at);
const Control* first_focus(std::span<const Control> controls);
/// The next in the order they were added (`step` 1) or the one before (-1), going round.
const Control* next_in_order(std::span<const Control> controls, std::string_view id, int step);
/// The nearest that lies in a direction, such as {0, 1} for down.
const Control* next_towards(std::span<const Control> controls, std::string_view id, Point direction);
/// Where an arrow or Tab takes the focus. `in_turn`: Up and Down go by order, and not by place.
const Control* focus_after(const KeyPressed& input, std::span<const Control> controls, std::string_view id,
                           bool in_turn);

} // namespace pegs::ui
