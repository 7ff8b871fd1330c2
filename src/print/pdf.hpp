#pragma once

#include "art/drawing.hpp"

namespace pegs::printing {

/// A PDF of one page, whose size in points is the drawing's. Labels stay text, and their fonts are embedded.
std::string to_pdf(const art::Drawing& page, const std::string& title);

} // namespace pegs::printing
