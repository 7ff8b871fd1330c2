#pragma once

#include "draw/drawing.hpp"

#include <string>

namespace pegs::draw {

/// A page to print, with its labels as text. A unit of the drawing is a point. All text must be valid UTF-8.
std::string to_svg(const Drawing& drawing, const std::string& title = "");

} // namespace pegs::draw
