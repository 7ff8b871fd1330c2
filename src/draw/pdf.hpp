#pragma once

#include "draw/drawing.hpp"

namespace pegs::draw {

/// A PDF of one page, whose size in points is the drawing's. Labels stay text, and their fonts are embedded.
std::string to_pdf(const Drawing& page, const std::string& title);

} // namespace pegs::draw
